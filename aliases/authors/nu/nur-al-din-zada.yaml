id: nur-al-din-zada
name:
  ar: نور الدين زاده
  en: Nur al-Din Zada
died: 981
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن أحمد
  laqab:
    - مصلح الدين
  nisba:
    - القسطنطيني
    - الرومي
sources:
  - work: kahhala
    at: 12/239
    for:
      - name
      - died
  - work: hadiyya
    at: 2/435
    for:
      - name
      - died
review:
  status: model-labelled
