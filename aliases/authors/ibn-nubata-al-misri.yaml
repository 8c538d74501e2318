id: ibn-nubata-al-misri
name:
  ar: ابن نباتة المصري
  en: Ibn Nubata al-Misri
died: 768
prominence: 3
aliases:
  known-as:
    - ابن نباتة
  full:
    - محمد بن محمد بن محمد بن الحسن
  kunya:
    - أبو بكر
  laqab:
    - جمال الدين
  nisba:
    - المصري
    - الجذامي
    - الفارقي
ids:
  shamela: 3007
  openiti: 0768IbnNubataShacir
  wikidata: Q1655892
review:
  status: model-labelled
