id: ibrahim-al-huqayl
name:
  ar: إبراهيم الحقيل
  en: Ibrahim al-Huqayl
prominence: 1
ids:
  shamela: 151
review:
  status: model-labelled
