id: ibrahim-ibn-sad-aba-husayn
name:
  ar: إبراهيم بن سعد أبا حسين
  en: Ibrahim ibn Sa'd Aba Husayn
prominence: 1
ids:
  shamela: 3115
review:
  status: model-labelled
