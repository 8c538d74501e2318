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
sources:
  - work: kahhala
    at: 4/181
    for:
      - name
      - died
  - work: hadiyya
    at: 1/373
    for:
      - died
review:
  status: model-labelled
