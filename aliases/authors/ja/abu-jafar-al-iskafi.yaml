id: abu-jafar-al-iskafi
name:
  ar: أبو جعفر الإسكافي
  en: Abu Ja'far al-Iskafi
died: 240
prominence: 2
tradition: mutazili
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله
ids:
  tdv: iskafi-ebu-cafer
sources:
  - work: kahhala
    at: 10/200
    for:
      - name
      - died
  - work: tdv
    at: iskafi-ebu-cafer
    for:
      - name
      - died
review:
  status: model-labelled
