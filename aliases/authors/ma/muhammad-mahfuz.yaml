id: muhammad-mahfuz
name:
  ar: محمد محفوظ
  en: Muhammad Mahfuz
died: 1408
prominence: 1
regions:
  - ifriqiya
ids:
  shamela: 2860
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
