id: muhammad-ibn-taj-al-din-al-mahasini
name:
  ar: محمد بن تاج الدين المحاسني
  en: Muhammad ibn Taj al-Din al-Mahasini
born: 1012
died: 1072
prominence: 1
fields:
  - preacher
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن تاج الدين بن أحمد
  nisba:
    - المحاسني
    - الدمشقي
sources:
  - work: kahhala
    at: 9/124
    for:
      - name
      - born
      - died
review:
  status: model-labelled
