id: akhund-darwiza
name:
  ar: آخوند درويزه
  en: Akhund Darwiza
died: 1048
prominence: 2
regions:
  - south-asia
ids:
  viaf: "169553617"
review:
  status: model-labelled
