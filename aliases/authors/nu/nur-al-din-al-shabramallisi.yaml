id: nur-al-din-al-shabramallisi
name:
  ar: نور الدين الشبراملسي
  en: Nur al-Din al-Shabramallisi
  translit: Nūr al-Dīn al-Shabrāmallisī
died: 1087
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - علي بن علي
  kunya:
    - أبو الضياء
  nisba:
    - القاهري
ids:
  tdv: sebramellisi
sources:
  - work: kahhala
    at: 7/153
    for:
      - name
      - died
  - work: hadiyya
    at: 1/761
    for:
      - name
      - died
  - work: tdv
    at: sebramellisi
    for:
      - name
      - died
  - work: fihrist
    at: person_90055332
    for:
      - name
review:
  status: model-labelled
