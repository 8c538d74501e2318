id: john-lyons
name:
  ar: جون ليونز
  en: John Lyons
died: 1441
prominence: 2
regions:
  - europe
aliases:
  exonym:
    - John Lyons
ids:
  shamela: 2062
review:
  status: model-labelled
