id: abd-allah-al-sawalima
name:
  ar: عبد الله السوالمة
  en: Abd Allah al-Sawalima
prominence: 1
ids:
  shamela: 2097
review:
  status: model-labelled
