id: ibn-al-imad-al-hanbali
name:
  ar: ابن العماد الحنبلي
  en: Ibn al-Imad al-Hanbali
  translit: Ibn al-ʻImād al-Ḥanbalī
born: 1032
died: 1089
prominence: 3
school: hanbali
tradition: sunni
regions:
  - syria
teachers:
  - ibn-balban-al-hanbali
  - al-qalyubi
aliases:
  known-as:
    - ابن العماد
  full:
    - عبد الحي بن أحمد بن محمد
  kunya:
    - أبو الفلاح
  laqab:
    - شهاب الدين
  nisba:
    - العكري
    - الدمشقي
    - الحنبلي
ids:
  shamela: 1654
  openiti: 1089IbnCimad
  wikidata: Q6534150
  viaf: "81959296"
  tdv: ibnul-imad
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
