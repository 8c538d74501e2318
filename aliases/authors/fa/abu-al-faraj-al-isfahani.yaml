id: abu-al-faraj-al-isfahani
name:
  ar: أبو الفرج الأصفهاني
  en: Abu al-Faraj al-Isfahani
  translit: Abū al-Faraj al-Iṣfahānī
born: 284
died: 356
prominence: 4
fields:
  - litterateur
regions:
  - iraq
teachers:
  - al-tabari
  - ibn-durayd
  - abu-bakr-al-suli
aliases:
  known-as:
    - أبو الفرج الأصبهاني
  full:
    - علي بن الحسين بن محمد بن أحمد
  kunya:
    - أبو الفرج
  nisba:
    - الأصفهاني
    - الأصبهاني
    - الأموي
    - القرشي
  epithet:
    - صاحب الأغاني
ids:
  shamela: 732
  openiti: 0362AbuFarajIsbahani
  wikidata: Q335599
  viaf: "90075065"
  tdv: ebul-ferec-el-isfahani
note: Man of letters of Baghdad, historian of Arabic poetry and song.
sources:
  - work: kahhala
    at: 7/78
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/681
    for:
      - name
      - born
      - died
  - work: zirikli
    at: أبو الفرح الأصبهاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-ferec-el-isfahani
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
