id: ibrahim-ibn-al-mahdi
name:
  ar: إبراهيم بن المهدي
  en: Ibrahim ibn al-Mahdi
born: 162
died: 224
prominence: 2
fields:
  - musician
  - poet
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن المهدي بن المنصور بن محمد بن علي
  kunya:
    - أبو إسحاق
  nisba:
    - العباسي
ids:
  tdv: ibrahim-b-mehdi
sources:
  - work: kahhala
    at: 1/116
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibrahim-b-mehdi
    for:
      - name
      - died
review:
  status: model-labelled
