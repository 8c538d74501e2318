id: ibn-qadim-al-nahwi
name:
  ar: ابن قادم النحوي
  en: Ibn Qadim al-Nahwi
  translit: Ibn Qādim al-Naḥwī
died: after 251
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن قادم
  kunya:
    - أبو جعفر
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 11/135
    for:
      - name
  - work: kahhala
    at: 10/231
    for:
      - name
    says:
      died: alive in 251
  - work: hadiyya
    at: 2/15
    for:
      - name
    says:
      died: 251
review:
  status: model-labelled
