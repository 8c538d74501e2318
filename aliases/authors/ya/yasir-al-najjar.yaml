id: yasir-al-najjar
name:
  ar: ياسر النجار
  en: Yasir al-Najjar
prominence: 1
ids:
  shamela: 3005
review:
  status: model-labelled
