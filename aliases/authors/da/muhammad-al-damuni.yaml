id: muhammad-al-damuni
name:
  ar: محمد الداموني
  en: Muhammad al-Damuni
died: after 1208
prominence: 1
fields:
  - sufi
aliases:
  full:
    - محمد بن محمود بن علي
  nisba:
    - الداموني
    - البكري
sources:
  - work: kahhala
    at: 12/4
    for:
      - name
    says:
      died: alive in 1208
  - work: hadiyya
    at: 2/351
    for:
      - name
review:
  status: model-labelled
