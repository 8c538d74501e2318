id: ibn-fanjawayh
name:
  ar: ابن فنجويه
  en: Ibn Fanjawayh
died: 414
prominence: 1
aliases:
  full:
    - الحسين بن محمد بن الحسين بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الثقفي
    - الدينوري
ids:
  shamela: 1427
  openiti: 0414IbnMuhammadDinawari
sources:
  - work: kahhala
    at: 4/49
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
