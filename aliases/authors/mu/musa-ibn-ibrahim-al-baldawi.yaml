id: musa-ibn-ibrahim-al-baldawi
name:
  ar: موسى بن إبراهيم البلداوي
  en: Musa ibn Ibrahim al-Baldawi
died: about 770
prominence: 1
school: shafii
fields:
  - physician
aliases:
  full:
    - موسى بن إبراهيم بن موسى بن محمد
  nisba:
    - البلداوي
sources:
  - work: kahhala
    at: 13/34
    for:
      - name
      - school
    says:
      died: 770
  - work: hadiyya
    at: 2/480
    for:
      - name
      - died
      - school
review:
  status: model-labelled
