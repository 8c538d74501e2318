id: abd-al-rahman-al-barrak
name:
  ar: عبد الرحمن البراك
  en: Abd al-Rahman al-Barrak
prominence: 2
aliases:
  known-as:
    - البراك
  full:
    - عبد الرحمن بن ناصر
  nisba:
    - البراك
ids:
  shamela: 175
review:
  status: model-labelled
