id: adil-ibn-muhammad-abu-al-ala
name:
  ar: عادل بن محمد أبو العلاء
  en: Adil ibn Muhammad Abu al-Ala
prominence: 1
ids:
  shamela: 2169
review:
  status: model-labelled
