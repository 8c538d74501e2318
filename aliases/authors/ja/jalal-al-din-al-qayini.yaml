id: jalal-al-din-al-qayini
name:
  ar: جلال الدين القايني
  en: Jalal al-Din al-Qayini
died: 838
prominence: 1
ids:
  shamela: 3117
sources:
  - work: kahhala
    at: 10/231
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
