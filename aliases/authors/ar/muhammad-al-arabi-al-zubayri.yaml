id: muhammad-al-arabi-al-zubayri
name:
  ar: محمد العربي الزبيري
  en: Muhammad al-Arabi al-Zubayri
prominence: 1
regions:
  - maghrib
aliases:
  nisba:
    - الزبيري
ids:
  shamela: 2626
review:
  status: model-labelled
