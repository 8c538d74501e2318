id: al-raghib-al-isfahani
name:
  ar: الراغب الأصفهاني
  en: al-Raghib al-Isfahani
  translit: al-Rāghib al-Iṣfahānī
died: 502
prominence: 4
fields:
  - philologist
  - exegete
regions:
  - iran
aliases:
  known-as:
    - الراغب
    - الراغب الأصبهاني
  full:
    - الحسين بن محمد بن المفضل
  kunya:
    - أبو القاسم
  nisba:
    - الأصفهاني
    - الأصبهاني
ids:
  shamela: 35
  openiti: 0502RaghibIsbahani
  wikidata: Q4115571
  viaf: "74003220"
  lc: n85821054
  tdv: ragib-el-isfahani
note: 502 is the traditional year; recent scholarship places him about a century earlier.
sources:
  - work: kahhala
    at: 4/59
    for:
      - name
      - died
  - work: hadiyya
    at: 1/311
    for:
      - name
    says:
      died: 500
  - work: zirikli
    at: الراغب الأصفهاني
    for:
      - name
      - died
  - work: tdv
    at: ragib-el-isfahani
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
