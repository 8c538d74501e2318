id: tahir-sulayman-hammuda
name:
  ar: طاهر سليمان حمودة
  en: Tahir Sulayman Hammuda
prominence: 1
ids:
  shamela: 2432
review:
  status: model-labelled
