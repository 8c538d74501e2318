id: ibn-askar-al-malaqi
name:
  ar: ابن عسكر المالقي
  en: Ibn Askar al-Malaqi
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
