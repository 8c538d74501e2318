id: al-qasim-ibn-yusuf-al-tujibi
name:
  ar: القاسم بن يوسف التجيبي
  en: al-Qasim ibn Yusuf al-Tujibi
died: 730
prominence: 1
aliases:
  full:
    - القاسم بن يوسف بن محمد بن علي
  nisba:
    - التجيبي
    - السبتي
ids:
  shamela: 1208
  openiti: 0730QasimTujibi
  tdv: tucibi
sources:
  - work: tdv
    at: tucibi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
