id: ibn-al-imam-al-busrawi
name:
  ar: ابن الإمام البصروي
  en: Ibn al-Imam al-Busrawi
  translit: Ibn al-Imām al-Buṣrawī
died: 1015
prominence: 1
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 2/85
    for:
      - name
      - died
  - work: hadiyya
    at: 1/153
    for:
      - name
      - died
review:
  status: model-labelled
