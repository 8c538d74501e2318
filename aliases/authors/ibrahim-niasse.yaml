id: ibrahim-niasse
name:
  ar: إبراهيم انياس
  en: Ibrahim Niasse
died: 1395
prominence: 3
aliases:
  full:
    - إبراهيم بن عبد الله
  nisba:
    - الكولخي
    - التجاني
  regional:
    - Ibrahim Niasse
    - Baye Niass
review:
  status: model-labelled
