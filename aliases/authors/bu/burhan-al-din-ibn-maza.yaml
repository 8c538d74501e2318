id: burhan-al-din-ibn-maza
name:
  ar: برهان الدين ابن مازه
  en: Burhan al-Din Ibn Maza
  translit: Burhān al-Dīn ibn Māzah
died: 616
prominence: 3
school: hanafi
tradition: sunni
regions:
  - central-asia
aliases:
  known-as:
    - ابن مازه
    - برهان الدين ابن مازه البخاري
  full:
    - محمود بن أحمد بن عبد العزيز
  kunya:
    - أبو المعالي
  laqab:
    - برهان الدين
  nisba:
    - البخاري
    - الحنفي
ids:
  shamela: 1926
  openiti: 0616BurhanDinBukhari
  wikidata: Q126539439
  tdv: burhaneddin-el-buhari
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
