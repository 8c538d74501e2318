id: ibn-al-mutazz
name:
  ar: ابن المعتز
  en: Ibn al-Mu'tazz
  translit: Ibn al-Muʻtazz
born: 247
died: 296
prominence: 3
fields:
  - poet
  - litterateur
regions:
  - iraq
teachers:
  - al-mubarrad
  - thalab
aliases:
  known-as:
    - عبد الله بن المعتز
  full:
    - عبد الله بن محمد المعتز بالله
  kunya:
    - أبو العباس
  nisba:
    - العباسي
ids:
  shamela: 799
  openiti: 0296IbnMuctazz
  wikidata: Q2476971
  viaf: "34701692"
  lc: n79072686
  tdv: ibnul-mutez
sources:
  - work: kahhala
    at: 6/154
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/443
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن المعتز
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-mutez
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
