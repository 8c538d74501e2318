id: nafis-ibn-iwad-al-kirmani
name:
  ar: نفيس بن عوض الكرماني
  en: Nafis ibn Iwad al-Kirmani
died: after 841
prominence: 2
regions:
  - central-asia
aliases:
  laqab:
    - برهان الدين
ids:
  viaf: "53995534"
review:
  status: model-labelled
