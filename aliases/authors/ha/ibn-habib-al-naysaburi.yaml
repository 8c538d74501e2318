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
  - work: kahhala
    at: 3/278
    for:
      - name
      - died
  - work: tdv
    at: ibn-habib-en-nisaburi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
