id: abd-al-wahhab-al-dakdaki
name:
  ar: عبد الوهاب الدكدكي
  en: Abd al-Wahhab al-Dakdaki
died: 1189
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد الوهاب بن مصطفى بن إبراهيم بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 6/231
    for:
      - name
      - died
  - work: hadiyya
    at: 1/643
    for:
      - name
      - died
      - school
review:
  status: model-labelled
