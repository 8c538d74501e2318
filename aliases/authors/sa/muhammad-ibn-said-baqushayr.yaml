id: muhammad-ibn-said-baqushayr
name:
  ar: محمد بن سعيد باقشير
  en: Muhammad ibn Sa'id Baqushayr
died: 1077
prominence: 1
fields:
  - litterateur
regions:
  - hijaz
sources:
  - work: kahhala
    at: 10/27
    for:
      - name
      - died
review:
  status: model-labelled
