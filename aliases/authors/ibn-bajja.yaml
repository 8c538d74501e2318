id: ibn-bajja
name:
  ar: ابن باجه
  en: Ibn Bajja
died: 533
prominence: 3
aliases:
  full:
    - محمد بن يحيى بن الصائغ
  kunya:
    - أبو بكر
  nisba:
    - التجيبي
    - السرقسطي
    - الأندلسي
  exonym:
    - Avempace
ids:
  shamela: 1214
  openiti: 0533IbnBajja
  wikidata: Q11362
review:
  status: model-labelled
