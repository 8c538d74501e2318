id: yahya-ibn-main
name:
  ar: يحيى بن معين
  en: Yahya ibn Ma'in
  translit: Yaḥyá ibn Maʻīn
born: 158
died: 233
prominence: 4
tradition: sunni
fields:
  - traditionist
regions:
  - iraq
teachers:
  - ibn-al-mubarak
  - sufyan-ibn-uyayna
  - waki-ibn-al-jarrah
  - abd-al-razzaq-al-sanani
aliases:
  known-as:
    - ابن معين
  full:
    - يحيى بن معين بن عون
  kunya:
    - أبو زكريا
  nisba:
    - البغدادي
    - المري
    - الغطفاني
ids:
  shamela: 381
  openiti: 0233YahyaIbnMacin
  wikidata: Q2004370
  tdv: yahya-b-main
note: Critic of hadith transmitters in Baghdad.
sources:
  - work: kahhala
    at: 13/232
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/514
    for:
      - name
      - died
  - work: zirikli
    at: يحيى بن عبد المعطي ابن معين
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "7651"
    for:
      - name
      - died
  - work: tdv
    at: yahya-b-main
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
