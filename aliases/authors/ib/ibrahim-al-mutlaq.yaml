id: ibrahim-al-mutlaq
name:
  ar: إبراهيم المطلق
  en: Ibrahim al-Mutlaq
prominence: 1
ids:
  shamela: 342
review:
  status: model-labelled
