id: ali-ahmad-abd-al-al-al-tahtawi
name:
  ar: علي أحمد عبد العال الطهطاوي
  en: Ali Ahmad Abd al-Al al-Tahtawi
prominence: 1
aliases:
  nisba:
    - الطهطاوي
ids:
  shamela: 2493
review:
  status: model-labelled
