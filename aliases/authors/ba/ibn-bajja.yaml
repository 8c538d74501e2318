id: ibn-bajja
name:
  ar: ابن باجه
  en: Ibn Bajja
  translit: Ibn Bājjah
died: 533
prominence: 3
fields:
  - philosopher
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
  - work: kahhala
    at: 12/103
    for:
      - name
      - died
  - work: hadiyya
    at: 2/87
    for:
      - name
      - died
  - work: tdv
    at: ibn-bacce
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
