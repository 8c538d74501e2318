id: khalid-ibn-hamid-al-hazimi
name:
  ar: خالد بن حامد الحازمي
  en: Khalid ibn Hamid al-Hazimi
prominence: 1
aliases:
  nisba:
    - الحازمي
ids:
  shamela: 2077
review:
  status: model-labelled
