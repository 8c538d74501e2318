id: yahya-ibn-main
name:
  ar: يحيى بن معين
  en: Yahya ibn Ma'in
  translit: Yaḥyá ibn Maʻīn
born: 158
died: 233
prominence: 4
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
