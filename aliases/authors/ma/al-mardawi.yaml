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
fields:
  - jurist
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
  - work: kahhala
    at: 7/102
    for:
      - name
      - died
      - school
    says:
      born: 817
  - work: hadiyya
    at: 1/736
    for:
      - name
      - died
  - work: tdv
    at: merdavi-ali-b-suleyman
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
