id: hazim-al-qartajanni
name:
  ar: حازم القرطاجني
  en: Hazim al-Qartajanni
  translit: Ḥāzim al-Qarṭājannī
born: 608
died: 684
prominence: 3
fields:
  - rhetorician
  - litterateur
  - poet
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
  - work: kahhala
    at: 3/177
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/260
    for:
      - name
      - born
      - died
  - work: tdv
    at: kartacenni
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
