id: ibrahim-ibn-said-al-manufi
name:
  ar: إبراهيم بن سعيد المنوفي
  en: Ibrahim ibn Sa'id al-Manufi
died: 1195
prominence: 1
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن سعيد
  nisba:
    - المنوفي
sources:
  - work: kahhala
    at: 1/34
    for:
      - name
      - died
review:
  status: model-labelled
