id: ibrahim-ibn-ghannam
name:
  ar: إبراهيم بن غنام
  en: Ibrahim ibn Ghannam
died: about 779
prominence: 1
aliases:
  full:
    - إبراهيم بن يحيى بن غنام
ids:
  shamela: 1773
sources:
  - work: kahhala
    at: 1/126
    for:
      - name
      - died
  - work: zirikli
    at: ابن غنام
    for:
      - name
      - aliases
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
