id: yaqub-sarruf
name:
  ar: يعقوب صروف
  en: Ya'qub Sarruf
  translit: Yaʻqūb Ṣarrūf
died: 1346
prominence: 2
fields:
  - litterateur
regions:
  - egypt
ids:
  openiti: 1345YacqubSarruf
sources:
  - work: openiti
    at: 1345YacqubSarruf
    for:
      - name
review:
  status: model-labelled
