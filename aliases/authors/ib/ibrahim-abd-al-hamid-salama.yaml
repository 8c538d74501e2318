id: ibrahim-abd-al-hamid-salama
name:
  ar: إبراهيم عبد الحميد سلامة
  en: Ibrahim Abd al-Hamid Salama
prominence: 1
ids:
  shamela: 1953
review:
  status: model-labelled
