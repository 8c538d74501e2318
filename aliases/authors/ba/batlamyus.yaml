id: batlamyus
name:
  ar: بطليموس
  en: Batlamyus
  translit: Baṭlaymūs
died: about 466 BH
prominence: 4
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
review:
  status: model-labelled
