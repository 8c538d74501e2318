id: lulu-ibn-ahmad
name:
  ar: لؤلؤ بن أحمد
  en: Lu'lu ibn Ahmad
born: 600
died: 672
prominence: 1
aliases:
  full:
    - لؤلؤ بن أحمد بن عبد الله
  kunya:
    - أبو الدر
  laqab:
    - نجيب الدين
ids:
  shamela: 1620
  openiti: 0672IbnAhmaLuluDarir
sources:
  - work: kahhala
    at: 8/158
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
