id: abbas-al-qummi
name:
  ar: عباس القمي
  en: Abbas al-Qummi
died: 1359
prominence: 3
aliases:
  known-as:
    - المحدث القمي
  full:
    - عباس بن محمد رضا
  nisba:
    - القمي
review:
  status: model-labelled
