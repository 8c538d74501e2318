id: muhammad-al-mahdi-al-fasi
name:
  ar: محمد المهدي الفاسي
  en: Muhammad al-Mahdi al-Fasi
  translit: Muḥammad al-Mahdī al-Fāsī
died: 1109
prominence: 2
school: maliki
fields:
  - sufi
  - historian
regions:
  - morocco
aliases:
  full:
    - محمد المهدي بن أحمد بن علي
  kunya:
    - أبو عيسى
  nisba:
    - الفهري
ids:
  openiti: 1109MuhammadMahdiFasi
sources:
  - work: kahhala
    at: 8/301
    for:
      - name
      - died
  - work: kahhala
    at: 12/56
    for:
      - name
      - died
  - work: hadiyya
    at: 2/484
    for:
      - name
      - died
  - work: openiti
    at: 1109MuhammadMahdiFasi
    for:
      - name
      - died
review:
  status: model-labelled
