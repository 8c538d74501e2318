id: ibn-al-banna-al-marrakushi
name:
  ar: ابن البناء المراكشي
  en: Ibn al-Banna al-Marrakushi
  translit: Ibn al-Bannāʼ al-Marrākushī
born: 654
died: 721
prominence: 3
tradition: sunni
regions:
  - morocco
aliases:
  full:
    - أحمد بن محمد بن عثمان
  kunya:
    - أبو العباس
  nisba:
    - الأزدي
    - المراكشي
ids:
  shamela: 48
  openiti: 0721IbnBannaMarrakushi
  wikidata: Q293608
  viaf: "47152278"
  tdv: ibnul-benna-el-merrakusi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
