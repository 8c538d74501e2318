id: abd-allah-al-muslih
name:
  ar: عبد الله المصلح
  en: Abd Allah al-Muslih
prominence: 1
ids:
  shamela: 1580
review:
  status: model-labelled
