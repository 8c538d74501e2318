id: abd-allah-ibn-umar-al-shinqiti
name:
  ar: عبد الله بن عمر الشنقيطي
  en: Abd Allah ibn Umar al-Shinqiti
prominence: 1
ids:
  shamela: 924
review:
  status: model-labelled
