id: nur-al-din-al-halabi
name:
  ar: نور الدين الحلبي
  en: Nur al-Din al-Halabi
died: 1044
prominence: 3
aliases:
  known-as:
    - ابن برهان الدين الحلبي
  full:
    - علي بن إبراهيم بن أحمد
  kunya:
    - أبو الفرج
  laqab:
    - نور الدين
  nisba:
    - الحلبي
    - الشافعي
ids:
  shamela: 1377
  openiti: 1044IbnBurhanDinHalabi
review:
  status: model-labelled
