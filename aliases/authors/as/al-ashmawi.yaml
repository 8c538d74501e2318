id: al-ashmawi
name:
  ar: عبد الباري العشماوي
  en: Abd al-Bari al-Ashmawi
prominence: 2
aliases:
  known-as:
    - العشماوي
  full:
    - عبد الباري بن أحمد
  nisba:
    - العشماوي
    - الرفاعي
    - المالكي
ids:
  shamela: 2339
note: Lived in the tenth century.
review:
  status: model-labelled
