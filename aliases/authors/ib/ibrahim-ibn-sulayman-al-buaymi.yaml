id: ibrahim-ibn-sulayman-al-buaymi
name:
  ar: إبراهيم بن سليمان البعيمي
  en: Ibrahim ibn Sulayman al-Bu'aymi
prominence: 1
aliases:
  nisba:
    - البعيمي
ids:
  shamela: 1607
review:
  status: model-labelled
