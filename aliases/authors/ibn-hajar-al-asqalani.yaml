id: ibn-hajar-al-asqalani
name:
  ar: ابن حجر العسقلاني
  en: Ibn Hajar al-Asqalani
died: 852
prominence: 5
aliases:
  known-as:
    - ابن حجر
    - الحافظ ابن حجر
    - العسقلاني
  full:
    - أحمد بن علي بن محمد بن حجر
  kunya:
    - أبو الفضل
  laqab:
    - شهاب الدين
  nisba:
    - العسقلاني
    - الكناني
    - المصري
    - الشافعي
ids:
  shamela: 202
  openiti: 0852IbnHajarCasqalani
  wikidata: Q471116
review:
  status: model-labelled
