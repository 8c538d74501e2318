id: abu-turab-al-khwansari
name:
  ar: أبو تراب الخوانساري
  en: Abu Turab al-Khwansari
  translit: Abū Turāb al-Khwānsārī
born: 1271
died: 1346
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  nisba:
    - الموسوي
    - النجفي
sources:
  - work: kahhala
    at: 3/90
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 5/265
    for:
      - name
      - born
      - died
review:
  status: model-labelled
