id: shihab-al-din-al-alusi
name:
  ar: شهاب الدين الألوسي
  en: Shihab al-Din al-Alusi
died: 1270
prominence: 4
aliases:
  known-as:
    - الألوسي
    - الألوسي الكبير
  full:
    - محمود بن عبد الله
  kunya:
    - أبو الثناء
  laqab:
    - شهاب الدين
  nisba:
    - الألوسي
    - الحسيني
    - البغدادي
ids:
  shamela: 98
  openiti: 1270ShihabDinAlusi
  wikidata: Q4115112
review:
  status: model-labelled
