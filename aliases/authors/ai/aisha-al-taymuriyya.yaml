id: aisha-al-taymuriyya
name:
  ar: عائشة التيمورية
  en: Aisha al-Taymuriyya
  translit: ʻĀʼishah al-Taymūrīyah
born: 1256
died: 1320
prominence: 3
regions:
  - egypt
aliases:
  known-as:
    - عائشة تيمور
review:
  status: model-labelled
