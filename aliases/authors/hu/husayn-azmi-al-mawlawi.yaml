id: husayn-azmi-al-mawlawi
name:
  ar: حسين عزمي المولوي
  en: Husayn Azmi al-Mawlawi
born: 1231
died: 1311
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 4/33
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/331
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
