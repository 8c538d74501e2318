id: abd-al-wahhab-al-masiri
name:
  ar: عبد الوهاب المسيري
  en: Abd al-Wahhab al-Masiri
died: 1429
prominence: 3
aliases:
  known-as:
    - المسيري
    - Elmessiri
  nisba:
    - المسيري
ids:
  shamela: 73
review:
  status: model-labelled
