id: abid-ibn-al-abras
name:
  ar: عبيد بن الأبرص
  en: Abid ibn al-Abras
  translit: ʻAbīd ibn al-Abraṣ
prominence: 3
regions:
  - najd
aliases:
  nisba:
    - الأسدي
review:
  status: model-labelled
