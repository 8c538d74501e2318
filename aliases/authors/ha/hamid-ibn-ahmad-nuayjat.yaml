id: hamid-ibn-ahmad-nuayjat
name:
  ar: حميد بن أحمد نعيجات
  en: Hamid ibn Ahmad Nu'ayjat
prominence: 1
ids:
  shamela: 3050
review:
  status: model-labelled
