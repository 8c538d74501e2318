id: abd-al-rahman-al-naqib
name:
  ar: عبد الرحمن النقيب
  en: Abd al-Rahman al-Naqib
born: 1261
died: 1345
prominence: 1
fields:
  - statesman
  - sufi
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن علي بن سلمان
  nisba:
    - القادري
    - الكيلاني
sources:
  - work: kahhala
    at: 5/156
    for:
      - name
      - born
      - died
review:
  status: model-labelled
