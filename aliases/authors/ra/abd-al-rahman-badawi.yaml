id: abd-al-rahman-badawi
name:
  ar: عبد الرحمن بدوي
  en: Abd al-Rahman Badawi
  translit: ʻAbd al-Raḥmān Badawī
died: 1423
prominence: 3
fields:
  - philosopher
regions:
  - egypt
review:
  status: model-labelled
