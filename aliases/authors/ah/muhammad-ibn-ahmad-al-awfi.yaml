id: muhammad-ibn-ahmad-al-awfi
name:
  ar: محمد بن أحمد العوفي
  en: Muhammad ibn Ahmad al-Awfi
died: after 1049
prominence: 1
fields:
  - reciter
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - العوفي
sources:
  - work: kahhala
    at: 8/306
    for:
      - name
    says:
      died: alive in 1049
  - work: hadiyya
    at: 2/279
    for:
      - name
    says:
      died: about 1049
review:
  status: model-labelled
