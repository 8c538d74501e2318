id: shams-al-din-al-maydani-al-darir
name:
  ar: شمس الدين الميداني الضرير
  en: Shams al-Din al-Maydani al-Darir
  translit: Shams al-Dīn al-Maydānī al-Ḍarīr
died: 923
prominence: 1
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - محمد بن نصر
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/77
    for:
      - name
      - died
  - work: hadiyya
    at: 2/228
    for:
      - name
      - died
review:
  status: model-labelled
