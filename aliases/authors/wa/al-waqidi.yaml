id: al-waqidi
name:
  ar: الواقدي
  en: al-Waqidi
  translit: al-Wāqidī
born: 130
died: 207
prominence: 4
regions:
  - hijaz
  - iraq
teachers:
  - mamar-ibn-rashid
  - malik-ibn-anas
aliases:
  full:
    - محمد بن عمر بن واقد
  kunya:
    - أبو عبد الله
  nisba:
    - الواقدي
    - الأسلمي
    - المدني
ids:
  shamela: 449
  openiti: 0207Waqidi
  wikidata: Q285255
  viaf: "34759771"
  tdv: vakidi
note: Medinan historian of the Prophet's campaigns and a judge in Baghdad.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
