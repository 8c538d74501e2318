id: latifa-al-zayyat
name:
  ar: لطيفة الزيات
  en: Latifa al-Zayyat
died: 1417
prominence: 2
regions:
  - egypt
review:
  status: model-labelled
