id: badr-nasir-al-subayi
name:
  ar: بدر ناصر مشرع السبيعي
  en: Badr Nasir al-Subay'i
prominence: 1
aliases:
  nisba:
    - السبيعي
ids:
  shamela: 2920
review:
  status: model-labelled
