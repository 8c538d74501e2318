id: al-ashmawi
name:
  ar: عبد الباري العشماوي
  en: Abd al-Bari al-Ashmawi
died: 10th century
prominence: 2
school: maliki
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
