id: abd-allah-akif-al-rumi
name:
  ar: عبد الله عاكف الرومي
  en: Abd Allah Akif al-Rumi
died: 1217
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الله عاكف بن مرتضى بن بركات
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 6/66
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/489
    for:
      - name
      - died
      - school
review:
  status: model-labelled
