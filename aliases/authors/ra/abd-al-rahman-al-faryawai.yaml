id: abd-al-rahman-al-faryawai
name:
  ar: عبد الرحمن الفريوائي
  en: Abd al-Rahman al-Faryawa'i
prominence: 1
aliases:
  nisba:
    - الفريوائي
ids:
  shamela: 2104
review:
  status: model-labelled
