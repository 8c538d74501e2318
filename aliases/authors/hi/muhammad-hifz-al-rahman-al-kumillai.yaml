id: muhammad-hifz-al-rahman-al-kumillai
name:
  ar: محمد حفظ الرحمن الكملائي
  en: Muhammad Hifz al-Rahman al-Kumilla'i
prominence: 1
regions:
  - south-asia
ids:
  shamela: 274
review:
  status: model-labelled
