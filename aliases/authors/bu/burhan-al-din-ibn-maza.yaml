id: burhan-al-din-ibn-maza
name:
  ar: برهان الدين ابن مازه
  en: Burhan al-Din Ibn Maza
  translit: Burhān al-Dīn ibn Māzah
born: 551
died: 616
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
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
  - work: kahhala
    at: 12/147
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/404
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: burhaneddin-el-buhari
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
