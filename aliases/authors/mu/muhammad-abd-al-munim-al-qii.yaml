id: muhammad-abd-al-munim-al-qii
name:
  ar: محمد عبد المنعم القيعي
  en: Muhammad Abd al-Mun'im al-Qi'i
died: 1411
prominence: 1
ids:
  shamela: 1471
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
