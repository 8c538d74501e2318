id: ibn-askar-al-malaqi
name:
  ar: ابن عسكر المالقي
  en: Ibn Askar al-Malaqi
born: 584
died: 636
prominence: 1
regions:
  - andalus
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - الغساني
    - المالقي
ids:
  shamela: 2858
  openiti: 0636AbuCabdAllahIbnCaskar
  tdv: ibn-asker-el-gassani
sources:
  - work: kahhala
    at: 11/7
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/113
    for:
      - name
      - died
  - work: tdv
    at: ibn-asker-el-gassani
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
