id: abid-ibn-al-abras
name:
  ar: عبيد بن الأبرص
  en: Abid ibn al-Abras
  translit: ʻAbīd ibn al-Abraṣ
prominence: 3
fields:
  - poet
regions:
  - najd
aliases:
  full:
    - عبيد بن الأبرص بن عوف
  nisba:
    - الأسدي
ids:
  tdv: abid-b-ebras
sources:
  - work: kahhala
    at: 6/234
    for:
      - name
      - aliases
  - work: tdv
    at: abid-b-ebras
    for:
      - name
review:
  status: model-labelled
