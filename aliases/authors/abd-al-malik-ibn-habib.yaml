id: abd-al-malik-ibn-habib
name:
  ar: عبد الملك بن حبيب
  en: Abd al-Malik ibn Habib
died: 238
prominence: 3
aliases:
  known-as:
    - ابن حبيب
  full:
    - عبد الملك بن حبيب بن سليمان
  kunya:
    - أبو مروان
  nisba:
    - السلمي
    - الإلبيري
    - القرطبي
    - الأندلسي
    - المالكي
ids:
  shamela: 1781
  openiti: 0238IbnHabibQurtubi
  wikidata: Q12223823
review:
  status: model-labelled
