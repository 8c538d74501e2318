id: muhammad-ibn-muhammad-salim-al-majlisi
name:
  ar: محمد بن محمد سالم المجلسي
  en: Muhammad ibn Muhammad Salim al-Majlisi
born: 1206
died: 1302
prominence: 1
school: maliki
aliases:
  nisba:
    - الشنقيطي
ids:
  shamela: 3015
  openiti: 1302IbnSalimMajlisi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
