id: sulayman-ibn-khalid-al-harbi
name:
  ar: سليمان بن خالد الحربي
  en: Sulayman ibn Khalid al-Harbi
prominence: 1
ids:
  shamela: 1258
review:
  status: model-labelled
