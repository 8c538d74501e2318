id: ahmad-al-farghani
name:
  ar: أحمد بن كثير الفرغاني
  en: Ahmad ibn Kathir al-Farghani
  translit: Aḥmad ibn Kathīr al-Farghānī
died: after 247
prominence: 3
fields:
  - astronomer
regions:
  - iraq
  - egypt
aliases:
  known-as:
    - الفرغاني
  full:
    - أحمد بن محمد بن كثير
  kunya:
    - أبو العباس
  nisba:
    - الفرغاني
  exonym:
    - Alfraganus
    - Alfragano
ids:
  tdv: fergani
sources:
  - work: kahhala
    at: 2/145
    for:
      - name
    says:
      died: alive before 218
  - work: tdv
    at: fergani
    for:
      - name
review:
  status: model-labelled
