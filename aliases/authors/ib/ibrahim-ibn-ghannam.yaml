id: ibrahim-ibn-ghannam
name:
  ar: إبراهيم بن غنام
  en: Ibrahim ibn Ghannam
died: about 779
prominence: 1
ids:
  shamela: 1773
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
