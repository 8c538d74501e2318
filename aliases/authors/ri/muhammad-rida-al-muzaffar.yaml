id: muhammad-rida-al-muzaffar
name:
  ar: محمد رضا المظفر
  en: Muhammad Rida al-Muzaffar
  translit: Muḥammad Riḍā al-Muẓaffar
born: 1322
died: 1383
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
    - محمد رضا بن محمد
  nisba:
    - المظفر
    - النجفي
ids:
  lc: n82214203
review:
  status: model-labelled
