id: sharaf-al-din-al-tibi
name:
  ar: شرف الدين الطيبي
  en: Sharaf al-Din al-Tibi
  translit: Sharaf al-Dīn al-Ṭībī
died: 743
prominence: 3
tradition: sunni
fields:
  - traditionist
  - exegete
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
  - work: kahhala
    at: 4/53
    for:
      - name
      - died
  - work: hadiyya
    at: 1/285
    for:
      - name
      - died
  - work: tdv
    at: tibi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
