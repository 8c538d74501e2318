id: al-basili
name:
  ar: البسيلي
  en: al-Basili
died: 830
prominence: 1
regions:
  - ifriqiya
teachers:
  - ibn-arafa
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو العباس
  nisba:
    - التونسي
ids:
  shamela: 2423
  openiti: 0830IbnMuhammadBasiliTunisi
sources:
  - work: kahhala
    at: 2/85
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
