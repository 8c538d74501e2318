id: muhammad-ibn-nasr-al-marwazi
name:
  ar: محمد بن نصر المروزي
  en: Muhammad ibn Nasr al-Marwazi
died: 294
prominence: 3
aliases:
  known-as:
    - المروزي
    - ابن نصر المروزي
  full:
    - محمد بن نصر بن الحجاج
  kunya:
    - أبو عبد الله
  nisba:
    - المروزي
ids:
  shamela: 310
  openiti: 0294IbnNasrMarwazi
  wikidata: Q12240275
review:
  status: model-labelled
