id: abd-al-qadir-ibn-faraj
name:
  ar: عبد القادر ابن فرج
  en: Abd al-Qadir Ibn Faraj
died: 1010
prominence: 1
school: shafii
fields:
  - historian
  - preacher
regions:
  - hijaz
aliases:
  full:
    - عبد القادر بن أحمد بن محمد بن فرج
sources:
  - work: kahhala
    at: 5/283
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/599
    for:
      - name
      - died
      - school
review:
  status: model-labelled
