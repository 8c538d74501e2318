id: ibrahim-al-maymuni
name:
  ar: إبراهيم الميموني
  en: Ibrahim al-Maymuni
  translit: Ibrāhīm al-Maymūnī
born: 991
died: 1079
prominence: 1
school: shafii
fields:
  - exegete
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن محمد بن عيسى
  laqab:
    - برهان الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 1/103
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/32
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_79444264
    for:
      - name
review:
  status: model-labelled
