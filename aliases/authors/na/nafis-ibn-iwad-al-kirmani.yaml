id: nafis-ibn-iwad-al-kirmani
name:
  ar: نفيس بن عوض الكرماني
  en: Nafis ibn Iwad al-Kirmani
died: after 841
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - نفيس بن عوض بن حكيم
  laqab:
    - برهان الدين
ids:
  viaf: "53995534"
sources:
  - work: kahhala
    at: 13/114
    for:
      - name
      - aliases
    says:
      died: alive in 841
  - work: hadiyya
    at: 2/498
    for:
      - name
    says:
      died: 842
review:
  status: model-labelled
