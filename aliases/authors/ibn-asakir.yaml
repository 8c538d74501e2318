id: ibn-asakir
name:
  ar: ابن عساكر
  en: Ibn Asakir
died: 571
prominence: 4
aliases:
  full:
    - علي بن الحسن بن هبة الله
  kunya:
    - أبو القاسم
  laqab:
    - ثقة الدين
  nisba:
    - الدمشقي
    - الشافعي
ids:
  shamela: 410
  openiti: 0571IbnCasakir
  wikidata: Q565665
review:
  status: model-labelled
