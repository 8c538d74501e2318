id: ibn-bajja
name:
  ar: ابن باجه
  en: Ibn Bajja
  translit: Ibn Bājjah
died: 533
prominence: 3
regions:
  - andalus
  - morocco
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
    - Avenpace
ids:
  shamela: 1214
  openiti: 0533IbnBajja
  wikidata: Q11362
  viaf: "226034628"
  tdv: ibn-bacce
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
