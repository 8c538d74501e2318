id: fahd-al-rumi
name:
  ar: فهد الرومي
  en: Fahd al-Rumi
prominence: 2
regions:
  - najd
aliases:
  full:
    - فهد بن عبد الرحمن بن سليمان
ids:
  shamela: 978
review:
  status: model-labelled
