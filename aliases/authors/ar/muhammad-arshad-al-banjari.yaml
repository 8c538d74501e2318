id: muhammad-arshad-al-banjari
name:
  ar: محمد أرشد البنجري
  en: Muhammad Arshad al-Banjari
  translit: Muḥammad Arshad al-Banjarī
born: 1122
died: 1227
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - southeast-asia
aliases:
  known-as:
    - أرشد البنجري
  full:
    - محمد أرشد بن عبد الله
  nisba:
    - البنجري
    - الشافعي
  regional:
    - Datu Kalampayan
review:
  status: model-labelled
