id: tahir-ibn-al-husayn
name:
  ar: طاهر بن الحسين
  en: Tahir ibn al-Husayn
  translit: Ṭāhir ibn al-Ḥusayn
born: 159
died: 207
prominence: 2
fields:
  - statesman
regions:
  - khurasan
aliases:
  full:
    - طاهر بن الحسين بن مصعب
  kunya:
    - أبو الطيب
  nisba:
    - الخزاعي
ids:
  tdv: tahir-b-huseyin
sources:
  - work: kahhala
    at: 5/35
    for:
      - name
      - died
  - work: hadiyya
    at: 1/429
    for:
      - name
      - born
      - died
  - work: tdv
    at: tahir-b-huseyin
    for:
      - name
      - born
      - died
review:
  status: model-labelled
