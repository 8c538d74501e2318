id: abu-bakr-al-suli
name:
  ar: أبو بكر الصولي
  en: Abu Bakr al-Suli
died: 335
prominence: 2
aliases:
  known-as:
    - الصولي
  full:
    - محمد بن يحيى بن عبد الله
  kunya:
    - أبو بكر
  nisba:
    - الصولي
    - الشطرنجي
ids:
  shamela: 743
  openiti: 0335Suli
  wikidata: Q225496
  tdv: suli-ebu-bekir
sources:
  - work: kahhala
    at: 12/105
    for:
      - name
      - died
  - work: hadiyya
    at: 2/38
    for:
      - name
      - died
  - work: zirikli
    at: أبو بكر الصولي
    for:
      - name
      - died
  - work: tdv
    at: suli-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
