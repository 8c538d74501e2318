id: muhammad-ibn-abd-allah-al-kirmani-al-warraq
name:
  ar: محمد بن عبد الله الكرماني الوراق
  en: Muhammad ibn Abd Allah al-Kirmani al-Warraq
died: 329
prominence: 1
fields:
  - philologist
  - grammarian
aliases:
  full:
    - محمد بن عبد الله بن محمد بن موسى
  kunya:
    - أبو عبد الله
  nisba:
    - الكرماني
sources:
  - work: kahhala
    at: 10/246
    for:
      - name
    says:
      died: 339
  - work: hadiyya
    at: 2/24
    for:
      - name
      - died
review:
  status: model-labelled
