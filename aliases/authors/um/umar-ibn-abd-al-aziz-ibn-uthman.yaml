id: umar-ibn-abd-al-aziz-ibn-uthman
name:
  ar: عمر بن عبد العزيز بن عثمان
  en: Umar ibn Abd al-Aziz ibn Uthman
prominence: 1
ids:
  shamela: 1604
note: A modern writer on legal theory, not the Umayyad caliph.
review:
  status: model-labelled
