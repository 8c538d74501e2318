id: ibn-sallam-al-jumahi
name:
  ar: ابن سلام الجمحي
  en: Ibn Sallam al-Jumahi
  translit: Ibn Sallām al-Jumaḥī
born: about 139
died: 232 or 231
prominence: 3
fields:
  - litterateur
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
  - work: kahhala
    at: 10/41
    for:
      - name
    says:
      died: 231
  - work: hadiyya
    at: 2/12
    for:
      - name
    says:
      died: 232
  - work: tdv
    at: ibn-sellam-el-cumahi
    for:
      - name
      - teachers
    says:
      died: 231
  - work: shamela
    says:
      died: 232
review:
  status: model-labelled
