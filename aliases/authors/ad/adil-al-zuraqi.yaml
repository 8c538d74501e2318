id: adil-al-zuraqi
name:
  ar: عادل الزرقي
  en: Adil al-Zuraqi
prominence: 1
ids:
  shamela: 1225
review:
  status: model-labelled
