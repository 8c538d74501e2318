id: muhammad-madi-abu-al-azaim
name:
  ar: محمد ماضي أبو العزائم
  en: Muhammad Madi Abu al-Aza'im
died: 1356
prominence: 2
fields:
  - sufi
regions:
  - egypt
sources:
  - work: kahhala
    at: 11/167
    for:
      - name
      - died
review:
  status: model-labelled
