id: abd-al-badi-al-nayrabani
name:
  ar: عبد البديع النيرباني
  en: Abd al-Badi al-Nayrabani
prominence: 1
aliases:
  nisba:
    - النيرباني
ids:
  shamela: 2435
review:
  status: model-labelled
