id: yasir-fathi
name:
  ar: ياسر فتحي
  en: Yasir Fathi
prominence: 1
ids:
  shamela: 3092
review:
  status: model-labelled
