id: nadhir-husayn-al-dihlawi
name:
  ar: نذير حسين الدهلوي
  en: Nadhir Husayn al-Dihlawi
died: 1320
prominence: 2
regions:
  - south-asia
review:
  status: model-labelled
