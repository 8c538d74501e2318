id: ibrahim-ibn-muhammad-al-madkhali
name:
  ar: إبراهيم بن محمد المدخلي
  en: Ibrahim ibn Muhammad al-Madkhali
prominence: 1
ids:
  shamela: 1000
review:
  status: model-labelled
