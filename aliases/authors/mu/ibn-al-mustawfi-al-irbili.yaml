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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
