id: abd-al-rahman-al-humayzi
name:
  ar: عبد الرحمن الحميزي
  en: Abd al-Rahman al-Humayzi
prominence: 1
aliases:
  nisba:
    - الحميزي
ids:
  shamela: 3135
review:
  status: model-labelled
