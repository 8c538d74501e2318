id: aisha-al-bauniyya
name:
  ar: عائشة الباعونية
  en: Aisha al-Ba'uniyya
  translit: ʻĀʼishah al-Bāʻūnīyah
died: 922 or 923
prominence: 3
regions:
  - syria
aliases:
  full:
    - عائشة بنت يوسف بن أحمد
ids:
  tdv: bauniyye
review:
  status: model-labelled
