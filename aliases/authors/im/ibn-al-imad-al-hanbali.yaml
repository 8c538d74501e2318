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
fields:
  - historian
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
  - work: kahhala
    at: 5/107
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/508
    for:
      - name
      - died
      - school
  - work: zirikli
    at: ابن العماد الحنبلي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-imad
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
