id: muhammad-mahfuz
name:
  ar: محمد محفوظ
  en: Muhammad Mahfuz
born: 1340
died: 1408
prominence: 1
regions:
  - ifriqiya
ids:
  shamela: 2860
sources:
  - work: takmila
    at: "542"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
