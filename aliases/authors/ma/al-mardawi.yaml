id: al-mardawi
name:
  ar: المرداوي
  en: al-Mardawi
  translit: al-Mardāwī
born: about 817
died: 885
prominence: 3
school: hanbali
tradition: sunni
regions:
  - syria
aliases:
  full:
    - علي بن سليمان بن أحمد
  kunya:
    - أبو الحسن
  laqab:
    - علاء الدين
  nisba:
    - المرداوي
    - الدمشقي
    - الصالحي
    - الحنبلي
ids:
  shamela: 580
  openiti: 0885CalaDinMardawi
  wikidata: Q28716705
  tdv: merdavi-ali-b-suleyman
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
