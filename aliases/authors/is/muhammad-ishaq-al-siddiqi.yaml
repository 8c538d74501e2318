id: muhammad-ishaq-al-siddiqi
name:
  ar: محمد إسحاق الصديقي
  en: Muhammad Ishaq al-Siddiqi
prominence: 1
ids:
  shamela: 2129
review:
  status: model-labelled
