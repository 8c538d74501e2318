id: khalil-al-khalidi
name:
  ar: خليل الخالدي
  en: Khalil al-Khalidi
  translit: Khalīl al-Khālidī
born: 1282
died: 1360
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - خليل جواد بن بدر بن مصطفى
  kunya:
    - أبو الوفاء
  nisba:
    - المقدسي
sources:
  - work: kahhala
    at: 4/117
    for:
      - name
      - born
      - died
review:
  status: model-labelled
