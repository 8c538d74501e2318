id: al-aqqad
name:
  ar: عباس محمود العقاد
  en: Abbas Mahmud al-Aqqad
died: 1383
prominence: 4
aliases:
  known-as:
    - العقاد
    - عباس العقاد
  full:
    - عباس بن محمود بن إبراهيم
  nisba:
    - العقاد
review:
  status: model-labelled
