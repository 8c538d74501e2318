id: fakhr-al-din-al-maridini
name:
  ar: فخر الدين المارديني
  en: Fakhr al-Din al-Maridini
  translit: Fakhr al-Dīn al-Māridīnī
died: 594
prominence: 2
fields:
  - physician
  - philosopher
regions:
  - jazira
aliases:
  full:
    - محمد بن عبد السلام بن عبد الرحمن
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
ids:
  tdv: fahreddin-el-mardini
sources:
  - work: kahhala
    at: 10/170
    for:
      - name
      - died
  - work: hadiyya
    at: 2/104
    for:
      - name
      - died
  - work: tdv
    at: fahreddin-el-mardini
    for:
      - name
      - died
review:
  status: model-labelled
