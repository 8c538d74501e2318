id: al-tabari
name:
  ar: ابن جرير الطبري
  en: Ibn Jarir al-Tabari
died: 310
prominence: 5
aliases:
  known-as:
    - الطبري
    - ابن جرير
  full:
    - محمد بن جرير بن يزيد بن كثير بن غالب
  kunya:
    - أبو جعفر
  nisba:
    - الطبري
    - الآملي
  epithet:
    - شيخ المفسرين
ids:
  shamela: 59
  openiti: 0310Tabari
  wikidata: Q192124
review:
  status: model-labelled
