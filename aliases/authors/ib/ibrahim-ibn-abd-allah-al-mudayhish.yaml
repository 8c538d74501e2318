id: ibrahim-ibn-abd-allah-al-mudayhish
name:
  ar: إبراهيم بن عبد الله المديهش
  en: Ibrahim ibn Abd Allah al-Mudayhish
prominence: 1
ids:
  shamela: 2583
review:
  status: model-labelled
