id: abd-al-razzaq-al-badr
name:
  ar: عبد الرزاق البدر
  en: Abd al-Razzaq al-Badr
died: living
prominence: 2
aliases:
  full:
    - عبد الرزاق بن عبد المحسن بن حمد
  nisba:
    - البدر
    - العباد
ids:
  shamela: 936
review:
  status: model-labelled
