id: hazim-al-qartajanni
name:
  ar: حازم القرطاجني
  en: Hazim al-Qartajanni
  translit: Ḥāzim al-Qarṭājannī
born: 608
died: 684
prominence: 3
regions:
  - andalus
  - ifriqiya
aliases:
  known-as:
    - القرطاجني
  full:
    - حازم بن محمد بن حسن
  kunya:
    - أبو الحسن
  nisba:
    - القرطاجني
ids:
  shamela: 1165
  openiti: 0684IbnHazimQartajanni
  wikidata: Q5893086
  tdv: kartacenni
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
