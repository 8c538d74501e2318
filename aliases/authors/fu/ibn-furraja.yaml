id: ibn-furraja
name:
  ar: ابن فورجة
  en: Ibn Furraja
died: about 455
prominence: 1
aliases:
  full:
    - محمد بن حمد بن محمد
  nisba:
    - البروجردي
ids:
  shamela: 2329
  openiti: 0455IbnFuraja
sources:
  - work: kahhala
    at: 9/269
    for:
      - name
  - work: hadiyya
    at: 2/72
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
