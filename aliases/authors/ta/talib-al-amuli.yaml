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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
