id: al-mutahhar-al-jurmuzi
name:
  ar: المطهر الجرموزي
  en: al-Mutahhar al-Jurmuzi
  translit: al-Muṭahhar al-Jurmūzī
born: 1003
died: 1077
prominence: 2
tradition: zaydi
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - المطهر بن محمد بن أحمد
  nisba:
    - الحسني
ids:
  openiti: 1077Jurmuzi
  tdv: curmuzi
sources:
  - work: kahhala
    at: 12/295
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/463
    for:
      - name
      - died
  - work: openiti
    at: 1077Jurmuzi
    for:
      - name
      - died
  - work: tdv
    at: curmuzi
    for:
      - name
      - died
review:
  status: model-labelled
