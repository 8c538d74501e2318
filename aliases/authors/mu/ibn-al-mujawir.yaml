id: ibn-al-mujawir
name:
  ar: ابن المجاور
  en: Ibn al-Mujawir
born: 601
died: 690
prominence: 2
aliases:
  full:
    - يوسف بن يعقوب بن محمد
  kunya:
    - أبو الفتح
  laqab:
    - جمال الدين
  nisba:
    - الشيباني
    - الدمشقي
ids:
  shamela: 774
  openiti: 0690IbnMujawirDimashqi
sources:
  - work: kahhala
    at: 13/345
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
