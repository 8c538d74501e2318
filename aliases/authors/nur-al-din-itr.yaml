id: nur-al-din-itr
name:
  ar: نور الدين عتر
  en: Nur al-Din Itr
died: 1442
prominence: 3
aliases:
  full:
    - نور الدين بن محمد عتر
  nisba:
    - الحلبي
ids:
  shamela: 1637
review:
  status: model-labelled
