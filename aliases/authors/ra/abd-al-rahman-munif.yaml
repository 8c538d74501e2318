id: abd-al-rahman-munif
name:
  ar: عبد الرحمن منيف
  en: Abd al-Rahman Munif
  translit: ʻAbd al-Raḥmān Munīf
died: 1424
prominence: 3
fields:
  - litterateur
regions:
  - syria
  - iraq
review:
  status: model-labelled
