id: ibn-bishr-al-najdi
name:
  ar: عثمان بن بشر
  en: Uthman ibn Bishr
died: 1290
prominence: 2
aliases:
  known-as:
    - ابن بشر
  full:
    - عثمان بن عبد الله بن بشر
  nisba:
    - النجدي
    - الحنبلي
review:
  status: model-labelled
