id: inayat-allah-kanbuh
name:
  ar: عناية الله كنبوه
  en: Inayat Allah Kanbuh
died: about 1082
prominence: 2
regions:
  - south-asia
ids:
  viaf: "17950016"
review:
  status: model-labelled
