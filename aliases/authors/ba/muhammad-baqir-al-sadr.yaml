id: muhammad-baqir-al-sadr
name:
  ar: محمد باقر الصدر
  en: Muhammad Baqir al-Sadr
  translit: Muḥammad Bāqir al-Ṣadr
born: 1353
died: 1400
prominence: 4
school: jafari
tradition: twelver
fields:
  - jurist
  - philosopher
  - legal-theorist
regions:
  - iraq
teachers:
  - al-khui
aliases:
  known-as:
    - باقر الصدر
    - الشهيد الصدر
  full:
    - محمد باقر بن حيدر
  nisba:
    - الصدر
    - الموسوي
ids:
  openiti: 1400MuhammadBaqirSadr
  tdv: sadr-muhammed-bakir
note: Twelver jurist and thinker of Najaf who wrote on economics and philosophy, executed in 1980.
sources:
  - work: takmila
    at: "454"
    for:
      - name
      - died
    says:
      born: 1350
  - work: tdv
    at: sadr-muhammed-bakir
    for:
      - name
review:
  status: model-labelled
