id: ibn-al-muqaffa
name:
  ar: ابن المقفع
  en: Ibn al-Muqaffa
died: about 142
prominence: 4
aliases:
  full:
    - عبد الله بن المقفع
    - روزبه بن داذويه
  kunya:
    - أبو محمد
ids:
  shamela: 794
  openiti: 0139IbnMuqaffac
  wikidata: Q1060637
review:
  status: model-labelled
