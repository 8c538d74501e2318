id: ahmad-al-farghani
name:
  ar: أحمد بن كثير الفرغاني
  en: Ahmad ibn Kathir al-Farghani
  translit: Aḥmad ibn Kathīr al-Farghānī
died: after 247
prominence: 3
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
review:
  status: model-labelled
