id: falih-ibn-mahdi-al-mahdi
name:
  ar: فالح بن مهدي آل مهدي
  en: Falih ibn Mahdi Al Mahdi
died: 1392
prominence: 1
ids:
  shamela: 1141
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
