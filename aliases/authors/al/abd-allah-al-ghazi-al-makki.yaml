id: abd-allah-al-ghazi-al-makki
name:
  ar: عبد الله الغازي المكي
  en: Abd Allah al-Ghazi al-Makki
  translit: ʻAbd Allāh al-Ghāzī al-Makkī
born: 1290
died: 1365
prominence: 1
fields:
  - historian
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن محمد غازي
  nisba:
    - الهندي
sources:
  - work: kahhala
    at: 6/135
    for:
      - name
      - born
      - died
review:
  status: model-labelled
