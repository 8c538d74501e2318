id: ali-ibn-uthman-al-tulaqi
name:
  ar: علي بن عثمان الطولقي
  en: Ali ibn Uthman al-Tulaqi
died: 1316
prominence: 1
school: maliki
fields:
  - sufi
regions:
  - maghrib
aliases:
  full:
    - علي بن عثمان بن علي بن عمر
  nisba:
    - العلوي
    - الطولقي
    - الجزائري
    - الحسني
sources:
  - work: kahhala
    at: 7/147
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/778
    for:
      - name
      - died
      - school
review:
  status: model-labelled
