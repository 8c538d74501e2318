id: muhammad-ibn-abd-al-rahman-ibn-qasim
name:
  ar: محمد بن عبد الرحمن بن قاسم
  en: Muhammad ibn Abd al-Rahman ibn Qasim
died: 1421
prominence: 2
regions:
  - najd
ids:
  shamela: 1091
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
