id: zurara-ibn-ayan
name:
  ar: زرارة بن أعين
  en: Zurara ibn A'yan
died: 150
prominence: 2
regions:
  - iraq
teachers:
  - muhammad-al-baqir
  - jafar-al-sadiq
aliases:
  nisba:
    - الشيباني
review:
  status: model-labelled
