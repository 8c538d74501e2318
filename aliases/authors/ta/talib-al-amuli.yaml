id: talib-al-amuli
name:
  ar: طالب الآملي
  en: Talib al-Amuli
died: 1036
prominence: 2
regions:
  - south-asia
ids:
  tdv: talib-i-amuli
sources:
  - work: hadiyya
    at: 1/475
    for:
      - name
    says:
      died: 1035
  - work: tdv
    at: talib-i-amuli
    for:
      - name
      - died
review:
  status: model-labelled
