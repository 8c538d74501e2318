id: ibrahim-nur-sayf
name:
  ar: إبراهيم بن محمد نور سيف
  en: Ibrahim ibn Muhammad Nur Sayf
prominence: 1
ids:
  shamela: 1066
review:
  status: model-labelled
