id: hamid-ibn-muhsin
name:
  ar: حامد بن محسن
  en: Hamid ibn Muhsin
died: after 1318
prominence: 1
ids:
  shamela: 1080
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
