id: ibn-sallam-al-jumahi
name:
  ar: ابن سلام الجمحي
  en: Ibn Sallam al-Jumahi
  translit: Ibn Sallām al-Jumaḥī
born: about 139
died: 232 or 231
prominence: 3
regions:
  - iraq
teachers:
  - abu-ubayda-mamar-ibn-al-muthanna
aliases:
  known-as:
    - ابن سلام
    - الجمحي
  full:
    - محمد بن سلام بن عبيد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الجمحي
    - البصري
ids:
  shamela: 792
  openiti: 0231IbnSallamJumahi
  wikidata: Q6536134
  tdv: ibn-sellam-el-cumahi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - teachers
review:
  status: model-labelled
