id: zayn-al-din-al-wasifi
name:
  ar: زين الدين الواصفي
  en: Zayn al-Din al-Wasifi
died: 10th century
prominence: 2
fields:
  - historian
  - poet
regions:
  - khurasan
  - central-asia
aliases:
  nisba:
    - الهروي
ids:
  tdv: vasifi
sources:
  - work: tdv
    at: vasifi
    for:
      - name
    says:
      died: 959
review:
  status: model-labelled
