id: ibrahim-khalil-ahmad
name:
  ar: إبراهيم خليل أحمد
  en: Ibrahim Khalil Ahmad
prominence: 1
regions:
  - egypt
ids:
  shamela: 1181
review:
  status: model-labelled
