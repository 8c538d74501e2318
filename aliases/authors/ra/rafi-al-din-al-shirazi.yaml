id: rafi-al-din-al-shirazi
name:
  ar: رفيع الدين الشيرازي
  en: Rafi al-Din al-Shirazi
died: 11th century
prominence: 1
fields:
  - historian
  - statesman
regions:
  - south-asia
ids:
  tdv: sirazi-ibrahim
sources:
  - work: tdv
    at: sirazi-ibrahim
    for:
      - name
    says:
      died: 1028
review:
  status: model-labelled
