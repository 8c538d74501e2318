id: yusuf-al-iskilibi
name:
  ar: يوسف الإسكليبي
  en: Yusuf al-Iskilibi
died: 1199
prominence: 1
school: hanafi
fields:
  - preacher
  - exegete
regions:
  - anatolia
aliases:
  full:
    - يوسف بن عثمان
  nisba:
    - الإسكليبي
    - الرومي
sources:
  - work: kahhala
    at: 13/317
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/570
    for:
      - name
      - school
review:
  status: model-labelled
