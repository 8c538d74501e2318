id: hajji-khalifa
name:
  ar: حاجي خليفة
  en: Hajji Khalifa
  translit: Ḥājjī Khalīfah
born: 1017
died: 1067
prominence: 4
school: hanafi
tradition: sunni
fields:
  - bibliographer
  - historian
regions:
  - anatolia
aliases:
  known-as:
    - كاتب جلبي
  full:
    - مصطفى بن عبد الله
  nisba:
    - القسطنطيني
    - الرومي
    - الحنفي
  exonym:
    - Haji Khalfa
    - Hadji Khalfa
  regional:
    - Kâtip Çelebi
ids:
  shamela: 321
  openiti: 1067HajjiKhalifa
  wikidata: Q390123
  viaf: "26051046"
note: Ottoman bibliographer, historian and geographer of Istanbul, known in Turkish as Katib Celebi.
sources:
  - work: kahhala
    at: 12/262
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/440
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
