id: muhammad-ibn-ibrahim-al-jazari
name:
  ar: محمد بن إبراهيم الجزري
  en: Muhammad ibn Ibrahim al-Jazari
  translit: Muḥammad ibn Ibrāhīm al-Jazarī
died: 739
prominence: 2
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - محمد بن إبراهيم بن أبي بكر
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 8/194
    for:
      - name
      - died
  - work: hadiyya
    at: 2/150
    for:
      - name
      - died
review:
  status: model-labelled
