id: jafar-ibn-ahmad-al-rumi-al-makki
name:
  ar: جعفر بن أحمد الرومي المكي
  en: Ja'far ibn Ahmad al-Rumi al-Makki
died: after 1059
prominence: 1
fields:
  - preacher
regions:
  - hijaz
aliases:
  full:
    - جعفر بن أحمد بن جعفر
  nisba:
    - الرومي
    - المكي
sources:
  - work: kahhala
    at: 3/131
    for:
      - name
    says:
      died: alive in 1059
  - work: hadiyya
    at: 1/255
    for:
      - name
review:
  status: model-labelled
