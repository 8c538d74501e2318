id: sulayman-al-huqayl
name:
  ar: سليمان الحقيل
  en: Sulayman al-Huqayl
prominence: 1
ids:
  shamela: 339
review:
  status: model-labelled
