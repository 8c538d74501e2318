id: ibrahim-muhammad-abu-sikkin
name:
  ar: إبراهيم محمد أبو سكين
  en: Ibrahim Muhammad Abu Sikkin
prominence: 1
ids:
  shamela: 1461
review:
  status: model-labelled
