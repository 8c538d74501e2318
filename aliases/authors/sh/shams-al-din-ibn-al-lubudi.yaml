id: shams-al-din-ibn-al-lubudi
name:
  ar: شمس الدين ابن اللبودي
  en: Shams al-Din Ibn al-Lubudi
  translit: Shams al-Dīn Ibn al-Lubūdī
died: 621
prominence: 1
fields:
  - physician
  - philosopher
regions:
  - syria
aliases:
  full:
    - محمد بن عبدان بن عبد الواحد
  kunya:
    - أبو عبد الله
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 10/271
    for:
      - name
      - died
  - work: hadiyya
    at: 2/111
    for:
      - name
      - died
review:
  status: model-labelled
