id: badr-al-din-ibn-jamaa
name:
  ar: بدر الدين ابن جماعة
  en: Badr al-Din Ibn Jama'a
died: 733
prominence: 3
aliases:
  known-as:
    - ابن جماعة
    - البدر ابن جماعة
  full:
    - محمد بن إبراهيم بن سعد الله بن جماعة
  kunya:
    - أبو عبد الله
  laqab:
    - بدر الدين
  nisba:
    - الكناني
    - الحموي
    - الشافعي
ids:
  shamela: 1132
  openiti: 0733IbnJamacaBadrDinHamawi
  wikidata: Q5410881
review:
  status: model-labelled
