id: asadi-al-tusi
name:
  ar: أسدي الطوسي
  en: Asadi al-Tusi
  translit: Asadī al-Ṭūsī
died: about 465
prominence: 3
fields:
  - poet
  - philologist
regions:
  - iran
aliases:
  full:
    - علي بن أحمد
ids:
  tdv: esedi-i-tusi
sources:
  - work: tdv
    at: esedi-i-tusi
    for:
      - name
review:
  status: model-labelled
