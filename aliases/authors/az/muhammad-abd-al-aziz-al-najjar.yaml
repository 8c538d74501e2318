id: muhammad-abd-al-aziz-al-najjar
name:
  ar: محمد عبد العزيز النجار
  en: Muhammad Abd al-Aziz al-Najjar
died: about 1397
prominence: 1
ids:
  shamela: 1482
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
