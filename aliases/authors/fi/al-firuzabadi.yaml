id: al-firuzabadi
name:
  ar: الفيروزآبادي
  en: al-Firuzabadi
  translit: al-Fīrūzābādī
born: 729
died: 817
prominence: 4
school: shafii
tradition: sunni
fields:
  - philologist
regions:
  - iran
  - yemen
teachers:
  - taqi-al-din-al-subki
aliases:
  full:
    - محمد بن يعقوب بن محمد
  kunya:
    - أبو طاهر
  laqab:
    - مجد الدين
  nisba:
    - الفيروزآبادي
    - الشيرازي
  epithet:
    - صاحب القاموس
ids:
  shamela: 211
  openiti: 0817MajdDinFiruzabadi
  wikidata: Q4115262
  viaf: "90045618"
  tdv: firuzabadi
note: Lexicographer from Fars and chief judge of Yemen, author of the Qamus.
sources:
  - work: kahhala
    at: 12/118
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/180
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الفيروزآبادي
    for:
      - name
      - born
      - died
  - work: tdv
    at: firuzabadi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
