id: ibn-abi-gharaza
name:
  ar: ابن أبي غرزة
  en: Ibn Abi Gharaza
died: 276
prominence: 1
aliases:
  full:
    - أحمد بن حازم بن محمد بن يونس بن قيس بن أبي غرزة
  kunya:
    - أبو عمرو
  nisba:
    - الغفاري
    - الكوفي
ids:
  shamela: 1847
  openiti: 0276IbnHazimGhifari
sources:
  - work: kahhala
    at: 1/186
    for:
      - name
      - died
  - work: hadiyya
    at: 1/50
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
