id: abu-bakr-al-razi
name:
  ar: أبو بكر الرازي
  en: Abu Bakr al-Razi
  translit: Abū Bakr al-Rāzī
born: about 251
died: 313
prominence: 5
fields:
  - physician
  - philosopher
regions:
  - iran
  - iraq
aliases:
  known-as:
    - الرازي
    - محمد بن زكريا الرازي
    - الرازي الطبيب
    - زكريا رازي
  full:
    - محمد بن زكريا
  kunya:
    - أبو بكر
  nisba:
    - الرازي
  exonym:
    - Rhazes
    - Rasis
    - Rhasis
    - Razes
ids:
  shamela: 1218
  openiti: 0313IbnZakariyyaRazi
  wikidata: Q169234
  viaf: "95154093"
  tdv: razi-ebu-bekir
note: Physician and philosopher of Rayy.
sources:
  - work: kahhala
    at: 10/6
    for:
      - name
    says:
      born: 251
      died: 311
  - work: hadiyya
    at: 2/27
    for:
      - name
    says:
      died: 311
  - work: zirikli
    at: أبو بكر الرازي
    for:
      - name
      - died
    says:
      born: 251
  - work: tdv
    at: razi-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
