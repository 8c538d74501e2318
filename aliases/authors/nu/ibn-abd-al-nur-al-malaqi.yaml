id: ibn-abd-al-nur-al-malaqi
name:
  ar: ابن عبد النور المالقي
  en: Ibn Abd al-Nur al-Malaqi
  translit: Ibn ʻAbd al-Nūr al-Mālaqī
died: 702
prominence: 2
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - أحمد بن عبد النور بن أحمد
  kunya:
    - أبو جعفر
ids:
  tdv: ibn-abdunnur
sources:
  - work: kahhala
    at: 1/305
    for:
      - name
      - died
  - work: hadiyya
    at: 1/103
    for:
      - name
      - died
  - work: tdv
    at: ibn-abdunnur
    for:
      - name
      - died
review:
  status: model-labelled
