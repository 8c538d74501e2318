id: ala-al-din-al-najjari
name:
  ar: علاء الدين النجاري
  en: Ala al-Din al-Najjari
died: after 967
prominence: 1
fields:
  - theologian
aliases:
  full:
    - علي بن علي بن أحمد
  laqab:
    - علاء الدين
  nisba:
    - النجاري
sources:
  - work: kahhala
    at: 7/152
    for:
      - name
    says:
      died: alive in 967
  - work: hadiyya
    at: 1/746
    for:
      - name
review:
  status: model-labelled
