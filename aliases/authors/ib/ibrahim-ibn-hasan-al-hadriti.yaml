id: ibrahim-ibn-hasan-al-hadriti
name:
  ar: إبراهيم بن حسن الحضريتي
  en: Ibrahim ibn Hasan al-Hadriti
prominence: 1
ids:
  shamela: 491
review:
  status: model-labelled
