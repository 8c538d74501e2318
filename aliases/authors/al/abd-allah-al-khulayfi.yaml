id: abd-allah-al-khulayfi
name:
  ar: عبد الله الخليفي
  en: Abd Allah al-Khulayfi
prominence: 1
aliases:
  nisba:
    - الخليفي
ids:
  shamela: 2444
review:
  status: model-labelled
