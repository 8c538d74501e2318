id: sharaf-al-din-al-tibi
name:
  ar: شرف الدين الطيبي
  en: Sharaf al-Din al-Tibi
  translit: Sharaf al-Dīn al-Ṭībī
died: 743
prominence: 3
tradition: sunni
regions:
  - iran
aliases:
  known-as:
    - الطيبي
  full:
    - الحسين بن عبد الله
    - الحسين بن محمد بن عبد الله
  laqab:
    - شرف الدين
  nisba:
    - الطيبي
ids:
  shamela: 2614
  openiti: 0743SharafDinTibi
  wikidata: Q16125325
  viaf: "49614530"
  tdv: tibi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
