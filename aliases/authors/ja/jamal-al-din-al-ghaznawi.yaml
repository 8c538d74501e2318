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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
