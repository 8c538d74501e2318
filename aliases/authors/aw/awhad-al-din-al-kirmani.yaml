id: awhad-al-din-al-kirmani
name:
  ar: أوحد الدين الكرماني
  en: Awhad al-Din al-Kirmani
died: 635
prominence: 2
fields:
  - sufi
  - poet
regions:
  - iran
  - anatolia
  - iraq
aliases:
  full:
    - حامد بن أبي الفخر
ids:
  tdv: evhaduddin-i-kirmani
sources:
  - work: tdv
    at: evhaduddin-i-kirmani
    for:
      - name
      - died
review:
  status: model-labelled
