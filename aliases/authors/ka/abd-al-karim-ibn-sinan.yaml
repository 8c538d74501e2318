id: abd-al-karim-ibn-sinan
name:
  ar: عبد الكريم بن سنان
  en: Abd al-Karim ibn Sinan
born: 970
died: 1038
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - anatolia
aliases:
  nisba:
    - الآقحصاري
sources:
  - work: kahhala
    at: 5/316
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/612
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
