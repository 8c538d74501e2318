id: muhammad-al-ghazali-al-uthmani
name:
  ar: محمد الغزالي العثماني
  en: Muhammad al-Ghazali al-Uthmani
died: after 924
prominence: 1
ids:
  shamela: 1142
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
