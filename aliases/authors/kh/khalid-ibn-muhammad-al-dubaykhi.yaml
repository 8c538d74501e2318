id: khalid-ibn-muhammad-al-dubaykhi
name:
  ar: خالد بن محمد الدبيخي
  en: Khalid ibn Muhammad al-Dubaykhi
prominence: 1
ids:
  shamela: 952
review:
  status: model-labelled
