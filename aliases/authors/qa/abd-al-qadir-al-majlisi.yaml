id: abd-al-qadir-al-majlisi
name:
  ar: عبد القادر المجلسي
  en: Abd al-Qadir al-Majlisi
died: 1337
prominence: 1
school: maliki
aliases:
  full:
    - عبد القادر بن محمد بن محمد سالم
  nisba:
    - الشنقيطي
ids:
  shamela: 2971
  openiti: 1337CabdQadirMajlisi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
