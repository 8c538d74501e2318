id: abd-al-hamid-al-hakimi
name:
  ar: عبد الحميد الحاكمي
  en: Abd al-Hamid al-Hakimi
died: 6th century
prominence: 1
fields:
  - exegete
aliases:
  full:
    - عبد الحميد بن عبد المجيد
  nisba:
    - الحاكمي
sources:
  - work: kahhala
    at: 5/102
    for:
      - name
    says:
      died: 514
  - work: hadiyya
    at: 1/506
    for:
      - name
    says:
      died: 514
review:
  status: model-labelled
