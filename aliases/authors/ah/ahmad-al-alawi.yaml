id: ahmad-al-alawi
name:
  ar: أحمد العلاوي
  en: Ahmad al-Alawi
died: 1353
prominence: 2
regions:
  - maghrib
aliases:
  known-as:
    - ابن عليوة
  nisba:
    - المستغانمي
review:
  status: model-labelled
