id: al-qadi-abu-yala
name:
  ar: القاضي أبو يعلى
  en: al-Qadi Abu Ya'la
  translit: al-Qāḍī Abū Yaʻlá
born: 380
died: 458
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
  - theologian
  - legal-theorist
regions:
  - iraq
aliases:
  known-as:
    - أبو يعلى الفراء
    - أبو يعلى ابن الفراء
    - ابن الفراء
  full:
    - محمد بن الحسين بن محمد بن خلف
  kunya:
    - أبو يعلى
  nisba:
    - الفراء
    - البغدادي
    - الحنبلي
ids:
  shamela: 1106
  openiti: 0458AbuYaclaIbnFarra
  wikidata: Q6534226
  tdv: ebu-yala-el-ferra
note: Ibn al-Farra, Hanbali jurist of Baghdad, not the traditionist Abu Ya'la al-Mawsili.
sources:
  - work: kahhala
    at: 9/254
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/72
    for:
      - died
      - school
  - work: zirikli
    at: أبو يعلى بن الفراء
    for:
      - died
  - work: tdv
    at: ebu-yala-el-ferra
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
