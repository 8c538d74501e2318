id: muhammad-husayn-al-naini
name:
  ar: محمد حسين النائيني
  en: Muhammad Husayn al-Na'ini
  translit: Muḥammad Ḥusayn al-Nāʼīnī
born: 1273
died: 1355
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
aliases:
  full:
    - حسين بن عبد الرحيم
sources:
  - work: kahhala
    at: 4/16
    for:
      - aliases
      - born
      - died
review:
  status: model-labelled
