id: abd-al-salam-al-mardini
name:
  ar: عبد السلام المارديني
  en: Abd al-Salam al-Mardini
born: 1200
died: 1259
prominence: 1
school: hanafi
fields:
  - jurist
  - historian
regions:
  - jazira
aliases:
  full:
    - عبد السلام بن عمر بن محمد
  nisba:
    - المارديني
sources:
  - work: kahhala
    at: 5/229
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/572
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
