id: ibn-al-mustawfi-al-irbili
name:
  ar: ابن المستوفي الإربلي
  en: Ibn al-Mustawfi al-Irbili
born: 564
died: 637
prominence: 2
aliases:
  known-as:
    - ابن المستوفي
  full:
    - المبارك بن أحمد بن المبارك بن موهوب
  kunya:
    - أبو البركات
  laqab:
    - شرف الدين
  nisba:
    - اللخمي
    - الإربلي
ids:
  shamela: 1939
  openiti: 0637IbnMustawfi
  tdv: ibnul-mustevfi
sources:
  - work: kahhala
    at: 8/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/3
    for:
      - name
      - died
  - work: zirikli
    at: ابن المستوفي الإربلي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-mustevfi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
