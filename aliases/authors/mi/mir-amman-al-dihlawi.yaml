id: mir-amman-al-dihlawi
name:
  ar: مير أمن الدهلوي
  en: Mir Amman al-Dihlawi
died: 13th century
prominence: 2
regions:
  - south-asia
review:
  status: model-labelled
