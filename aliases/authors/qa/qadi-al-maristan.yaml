id: qadi-al-maristan
name:
  ar: قاضي المارستان
  en: Qadi al-Maristan
born: 442
died: 535
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الباقي بن محمد
  kunya:
    - أبو بكر
  nisba:
    - الأنصاري
    - الكعبي
ids:
  shamela: 1860
  openiti: 0535QadiMaristan
sources:
  - work: kahhala
    at: 10/123
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
