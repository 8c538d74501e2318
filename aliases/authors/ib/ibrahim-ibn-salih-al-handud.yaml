id: ibrahim-ibn-salih-al-handud
name:
  ar: إبراهيم بن صالح الحندود
  en: Ibrahim ibn Salih al-Handud
prominence: 1
ids:
  shamela: 1593
review:
  status: model-labelled
