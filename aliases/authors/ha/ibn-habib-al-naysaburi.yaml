id: ibn-habib-al-naysaburi
name:
  ar: ابن حبيب النيسابوري
  en: Ibn Habib al-Naysaburi
died: 406
prominence: 2
aliases:
  full:
    - الحسن بن محمد بن حبيب
  kunya:
    - أبو القاسم
  nisba:
    - النيسابوري
ids:
  shamela: 832
  openiti: 0406IbnHabibNaysaburi
  wikidata: Q6535206
  tdv: ibn-habib-en-nisaburi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
