id: ibn-nubata-al-khatib
name:
  ar: ابن نباتة الخطيب
  en: Ibn Nubata al-Khatib
  translit: Ibn Nubātah al-Khaṭīb
born: 335
died: 374
prominence: 3
fields:
  - preacher
regions:
  - jazira
  - syria
aliases:
  known-as:
    - ابن نباتة
  full:
    - عبد الرحيم بن محمد بن إسماعيل
  kunya:
    - أبو يحيى
  nisba:
    - الفارقي
ids:
  tdv: ibn-nubate-el-hatib
sources:
  - work: kahhala
    at: 5/211
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/559
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-nubate-el-hatib
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90046278
    for:
      - name
review:
  status: model-labelled
