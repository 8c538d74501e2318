id: ibrahim-ismat-al-rumi
name:
  ar: إبراهيم عصمت الرومي
  en: Ibrahim Ismat al-Rumi
born: 1164
died: 1222
prominence: 1
fields:
  - litterateur
regions:
  - anatolia
aliases:
  full:
    - إبراهيم عصمت بن إسماعيل رائف
sources:
  - work: kahhala
    at: 1/59
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/42
    for:
      - name
      - born
      - died
review:
  status: model-labelled
