id: al-harith-ibn-hilliza
name:
  ar: الحارث بن حلزة
  en: al-Harith ibn Hilliza
  translit: al-Ḥārith ibn Ḥillizah
died: about 50 BH
prominence: 3
regions:
  - arabia
aliases:
  full:
    - الحارث بن حلزة بن مكروه
  nisba:
    - اليشكري
ids:
  shamela: 3020
review:
  status: model-labelled
