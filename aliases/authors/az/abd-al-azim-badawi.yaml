id: abd-al-azim-badawi
name:
  ar: عبد العظيم بدوي
  en: Abd al-Azim Badawi
prominence: 2
regions:
  - egypt
ids:
  shamela: 2584
review:
  status: model-labelled
