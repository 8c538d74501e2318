id: ibrahim-al-huwaymil
name:
  ar: إبراهيم آل هويمل
  en: Ibrahim Al Huwaymil
prominence: 1
ids:
  shamela: 947
review:
  status: model-labelled
