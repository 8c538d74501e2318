id: abd-al-aziz-ibn-uthman-al-tuwayjiri
name:
  ar: عبد العزيز بن عثمان التويجري
  en: Abd al-Aziz ibn Uthman al-Tuwayjiri
prominence: 1
aliases:
  nisba:
    - التويجري
ids:
  shamela: 1801
review:
  status: model-labelled
