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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
