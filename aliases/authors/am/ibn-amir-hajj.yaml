id: ibn-amir-hajj
name:
  ar: ابن أمير حاج
  en: Ibn Amir Hajj
died: 879
prominence: 2
aliases:
  full:
    - محمد بن محمد بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الحلبي
    - الحنفي
ids:
  shamela: 632
  openiti: 0879IbnMuhammadIbnAmirHajj
  wikidata: Q57794232
  tdv: ibn-emiru-hac
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
