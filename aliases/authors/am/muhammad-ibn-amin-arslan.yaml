id: muhammad-ibn-amin-arslan
name:
  ar: محمد بن أمين أرسلان
  en: Muhammad ibn Amin Arslan
born: 1254
died: 1285
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  nisba:
    - اللبناني
sources:
  - work: kahhala
    at: 9/70
    for:
      - name
      - born
      - died
review:
  status: model-labelled
