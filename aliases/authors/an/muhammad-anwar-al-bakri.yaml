id: muhammad-anwar-al-bakri
name:
  ar: محمد أنور البكري
  en: Muhammad Anwar al-Bakri
prominence: 1
ids:
  shamela: 1017
review:
  status: model-labelled
