id: ibn-uthaymin
name:
  ar: ابن عثيمين
  en: Ibn Uthaymin
died: 1421
prominence: 5
aliases:
  known-as:
    - العثيمين
    - محمد بن صالح العثيمين
    - صالح العثيمين
  full:
    - محمد بن صالح بن محمد بن عثيمين
  kunya:
    - أبو عبد الله
  nisba:
    - العثيمين
    - التميمي
ids:
  shamela: 57
  openiti: 1421MuhammadCuthaymin
  wikidata: Q1398150
review:
  status: model-labelled
