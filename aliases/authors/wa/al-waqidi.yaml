id: al-waqidi
name:
  ar: الواقدي
  en: al-Waqidi
  translit: al-Wāqidī
born: 130
died: 207
prominence: 4
fields:
  - historian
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
  - work: kahhala
    at: 11/95
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/10
    for:
      - name
      - born
      - died
  - work: zirikli
    at: الواقدي
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "6175"
    for:
      - name
      - died
  - work: tdv
    at: vakidi
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
