id: jamal-al-din-al-ghaznawi
name:
  ar: جمال الدين الغزنوي
  en: Jamal al-Din al-Ghaznawi
died: 593
prominence: 2
school: hanafi
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد
  laqab:
    - جمال الدين
  nisba:
    - الغزنوي
ids:
  shamela: 1704
  openiti: 0593IbnMuhammadJamalDinGhaznawi
  tdv: gaznevi-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/156
    for:
      - died
      - school
  - work: hadiyya
    at: 1/89
    for:
      - name
      - died
      - school
  - work: tdv
    at: gaznevi-ahmed-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
