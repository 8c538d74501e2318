id: abd-al-fattah-abu-ghudda
name:
  ar: عبد الفتاح أبو غدة
  en: Abd al-Fattah Abu Ghudda
died: 1417
prominence: 3
aliases:
  known-as:
    - أبو غدة
  full:
    - عبد الفتاح بن محمد بن بشير
  nisba:
    - الحلبي
    - الحنفي
ids:
  shamela: 2561
  openiti: 1417CabdFattahAbuGhudda
review:
  status: model-labelled
