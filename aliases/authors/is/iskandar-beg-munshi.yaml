id: iskandar-beg-munshi
name:
  ar: إسكندر بيك منشي
  en: Iskandar Beg Munshi
died: about 1043
prominence: 2
regions:
  - iran
ids:
  viaf: "314806905"
  tdv: iskender-bey-munsi
sources:
  - work: tdv
    at: iskender-bey-munsi
    for:
      - name
review:
  status: model-labelled
