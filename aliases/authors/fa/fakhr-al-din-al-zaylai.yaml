id: fakhr-al-din-al-zaylai
name:
  ar: فخر الدين الزيلعي
  en: Fakhr al-Din al-Zayla'i
  translit: Fakhr al-Dīn al-Zaylaʻī
died: 743
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - الزيلعي
    - الفخر الزيلعي
  full:
    - عثمان بن علي بن محجن
  laqab:
    - فخر الدين
  nisba:
    - الزيلعي
    - الحنفي
ids:
  shamela: 1122
  openiti: 0743FakhrDinZaylaci
  wikidata: Q7902728
  viaf: "56491687"
  tdv: zeylai-osman-b-ali
note: Hanafi jurist, not his pupil Jamal al-Din, the author of Nasb al-Raya.
sources:
  - work: kahhala
    at: 6/263
    for:
      - name
      - died
  - work: hadiyya
    at: 1/655
    for:
      - name
      - died
      - school
  - work: tdv
    at: zeylai-osman-b-ali
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
