id: ibrahim-shahidi
name:
  ar: إبراهيم شاهدي
  en: Ibrahim Shahidi
died: 957
prominence: 2
regions:
  - anatolia
ids:
  viaf: "24509051"
  tdv: sahidi-ibrahim
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
