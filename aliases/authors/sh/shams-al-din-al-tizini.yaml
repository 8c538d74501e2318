id: shams-al-din-al-tizini
name:
  ar: شمس الدين التيزيني
  en: Shams al-Din al-Tizini
  translit: Shams al-Dīn al-Tīzīnī
born: 828
died: 911
prominence: 1
fields:
  - astronomer
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن أبي بكر
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 11/199
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/236
    for:
      - name
review:
  status: model-labelled
