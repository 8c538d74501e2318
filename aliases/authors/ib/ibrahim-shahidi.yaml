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
  - work: hadiyya
    at: 1/27
    for:
      - name
      - died
  - work: tdv
    at: sahidi-ibrahim
    for:
      - died
review:
  status: model-labelled
