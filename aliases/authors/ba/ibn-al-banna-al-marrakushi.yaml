id: ibn-al-banna-al-marrakushi
name:
  ar: ابن البناء المراكشي
  en: Ibn al-Banna al-Marrakushi
  translit: Ibn al-Bannāʼ al-Marrākushī
born: 654
died: 721
prominence: 3
tradition: sunni
fields:
  - mathematician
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
  - work: kahhala
    at: 2/126
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/104
    for:
      - name
      - died
    says:
      born: 656
  - work: tdv
    at: ibnul-benna-el-merrakusi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
