id: abu-abd-allah-al-mahani
name:
  ar: أبو عبد الله الماهاني
  en: Abu Abd Allah al-Mahani
  translit: Abū ʻAbd Allāh al-Māhānī
died: about 267
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  full:
    - محمد بن عيسى
ids:
  tdv: mahani
sources:
  - work: tdv
    at: mahani
    for:
      - name
review:
  status: model-labelled
