id: abd-al-aziz-al-farhari
name:
  ar: عبد العزيز الفرهاري
  en: Abd al-Aziz al-Farhari
died: about 1239
prominence: 2
school: hanafi
aliases:
  known-as:
    - عبد العزيز الملتاني
  full:
    - عبد العزيز بن أحمد
  nisba:
    - الفرهاري
    - الفرهاروي
    - الملتاني
    - الحنفي
ids:
  shamela: 2405
  openiti: 1239IbnAhmadFarharawiMultani
review:
  status: model-labelled
