id: ibn-al-ajdabi
name:
  ar: ابن الأجدابي
  en: Ibn al-Ajdabi
died: about 470
prominence: 2
aliases:
  full:
    - إبراهيم بن إسماعيل بن أحمد
  kunya:
    - أبو إسحاق
  nisba:
    - الطرابلسي
    - اللواتي
ids:
  shamela: 1780
  openiti: 0470IbnAjdabi
  wikidata: Q5984295
  tdv: ibnul-ecdabi
sources:
  - work: hadiyya
    at: 1/10
    for:
      - name
  - work: tdv
    at: ibnul-ecdabi
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
