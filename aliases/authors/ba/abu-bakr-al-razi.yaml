id: abu-bakr-al-razi
name:
  ar: أبو بكر الرازي
  en: Abu Bakr al-Razi
  translit: Abū Bakr al-Rāzī
born: about 251
died: 313
prominence: 5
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
