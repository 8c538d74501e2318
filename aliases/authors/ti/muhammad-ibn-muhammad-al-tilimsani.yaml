id: muhammad-ibn-muhammad-al-tilimsani
name:
  ar: محمد بن محمد التلمساني
  en: Muhammad ibn Muhammad al-Tilimsani
died: after 1193
prominence: 1
fields:
  - historian
regions:
  - maghrib
aliases:
  full:
    - محمد بن محمد بن عبد الرحمن
  nisba:
    - التلمساني
sources:
  - work: kahhala
    at: 11/230
    for:
      - name
    says:
      died: alive in 1193
review:
  status: model-labelled
