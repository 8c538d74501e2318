id: mir-amman-al-dihlawi
name:
  ar: مير أمن الدهلوي
  en: Mir Amman al-Dihlawi
prominence: 2
regions:
  - south-asia
review:
  status: model-labelled
