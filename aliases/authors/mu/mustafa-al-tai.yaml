id: mustafa-al-tai
name:
  ar: مصطفى الطائي
  en: Mustafa al-Ta'i
  translit: Muṣṭafá al-Ṭāʼī
born: 1138
died: 1192
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - مصطفى بن محمد بن يونس
sources:
  - work: kahhala
    at: 12/285
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/453
    for:
      - name
      - born
      - died
review:
  status: model-labelled
