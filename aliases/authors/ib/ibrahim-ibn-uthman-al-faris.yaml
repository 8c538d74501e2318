id: ibrahim-ibn-uthman-al-faris
name:
  ar: إبراهيم بن عثمان الفارس
  en: Ibrahim ibn Uthman al-Faris
prominence: 1
ids:
  shamela: 2041
review:
  status: model-labelled
