id: ismail-al-hiri
name:
  ar: إسماعيل الحيري
  en: Isma'il al-Hiri
  translit: Ismāʻīl al-Ḥīrī
born: 361
died: 430
prominence: 2
school: shafii
fields:
  - exegete
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - إسماعيل بن أحمد بن عبد الله
  kunya:
    - أبو عبد الرحمن
  nisba:
    - النيسابوري
ids:
  tdv: hiri
sources:
  - work: kahhala
    at: 2/260
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/209
    for:
      - name
      - born
      - died
  - work: tdv
    at: hiri
    for:
      - name
      - died
review:
  status: model-labelled
