id: ibn-al-mulaqqin
name:
  ar: ابن الملقن
  en: Ibn al-Mulaqqin
died: 804
prominence: 3
aliases:
  full:
    - عمر بن علي بن أحمد
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - الأنصاري
    - المصري
    - الشافعي
ids:
  shamela: 709
  openiti: 0804IbnMulaqqin
  wikidata: Q6534585
review:
  status: model-labelled
