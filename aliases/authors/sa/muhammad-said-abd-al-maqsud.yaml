id: muhammad-said-abd-al-maqsud
name:
  ar: محمد سعيد عبد المقصود
  en: Muhammad Sa'id Abd al-Maqsud
died: 1360
prominence: 1
fields:
  - litterateur
regions:
  - hijaz
sources:
  - work: kahhala
    at: 10/33
    for:
      - name
      - died
review:
  status: model-labelled
