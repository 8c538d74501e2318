id: ali-ibn-ahmad-al-hiti
name:
  ar: علي بن أحمد الهيتي
  en: Ali ibn Ahmad al-Hiti
died: after 1025
prominence: 1
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - علي بن أحمد
  nisba:
    - الهيتي
sources:
  - work: kahhala
    at: 7/32
    for:
      - name
    says:
      died: alive in 1025
  - work: hadiyya
    at: 1/754
    for:
      - name
review:
  status: model-labelled
