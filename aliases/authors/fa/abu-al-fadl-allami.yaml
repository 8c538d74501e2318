id: abu-al-fadl-allami
name:
  ar: أبو الفضل العلامي
  en: Abu al-Fadl al-Allami
  translit: Abū al-Faḍl al-ʻAllāmī
born: 958
died: 1011
prominence: 3
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - أبو الفضل بن مبارك
  nisba:
    - العلامي
    - الناكوري
  regional:
    - Abul Fazl
    - Abul Fazl Allami
ids:
  viaf: "5150639"
  tdv: ebul-fazl-el-allami
sources:
  - work: tdv
    at: ebul-fazl-el-allami
    for:
      - name
      - died
review:
  status: model-labelled
