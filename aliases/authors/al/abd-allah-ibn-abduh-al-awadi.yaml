id: abd-allah-ibn-abduh-al-awadi
name:
  ar: عبد الله بن عبده العواضي
  en: Abd Allah ibn Abduh al-Awadi
prominence: 1
aliases:
  nisba:
    - العواضي
ids:
  shamela: 3162
review:
  status: model-labelled
