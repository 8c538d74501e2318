id: imdad-allah-al-muhajir-al-makki
name:
  ar: إمداد الله المهاجر المكي
  en: Imdad Allah al-Muhajir al-Makki
died: 1317
prominence: 2
regions:
  - south-asia
  - hijaz
aliases:
  known-as:
    - حاجي إمداد الله
review:
  status: model-labelled
