id: abd-allah-al-tijani
name:
  ar: عبد الله التجاني
  en: Abd Allah al-Tijani
  translit: ʻAbd Allāh al-Tijānī
died: about 718
prominence: 2
fields:
  - traveller
  - litterateur
regions:
  - ifriqiya
aliases:
  full:
    - عبد الله بن محمد بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - التونسي
ids:
  tdv: ticani-abdullah-b-muhammed
sources:
  - work: tdv
    at: ticani-abdullah-b-muhammed
    for:
      - name
review:
  status: model-labelled
