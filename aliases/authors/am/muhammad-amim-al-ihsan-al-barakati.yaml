id: muhammad-amim-al-ihsan-al-barakati
name:
  ar: محمد عميم الإحسان البركتي
  en: Muhammad Amim al-Ihsan al-Barakati
died: 1395
prominence: 2
school: hanafi
regions:
  - south-asia
aliases:
  nisba:
    - البركتي
    - المجددي
ids:
  shamela: 1692
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
