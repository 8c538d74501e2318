id: batlamyus
name:
  ar: بطليموس
  en: Batlamyus
  translit: Baṭlaymūs
died: about 466 BH
prominence: 4
fields:
  - astronomer
  - geographer
regions:
  - egypt
aliases:
  known-as:
    - بطلميوس
  exonym:
    - Ptolemy
    - Claudius Ptolemaeus
ids:
  viaf: "54152998"
  tdv: batlamyus
sources:
  - work: tdv
    at: batlamyus
    for:
      - name
  - work: ibn-al-nadim
    at: "327"
    for:
      - name
review:
  status: model-labelled
