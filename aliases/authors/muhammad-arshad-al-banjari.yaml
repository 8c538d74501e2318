id: muhammad-arshad-al-banjari
name:
  ar: محمد أرشد البنجري
  en: Muhammad Arshad al-Banjari
died: 1227
prominence: 3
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
