id: taqi-al-din-al-hariri
name:
  ar: تقي الدين الحريري
  en: Taqi al-Din al-Hariri
  translit: Taqī al-Dīn al-Ḥarīrī
died: 851
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - أبو بكر بن علي بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 3/68
    for:
      - name
      - died
  - work: hadiyya
    at: 1/237
    for:
      - name
      - died
review:
  status: model-labelled
