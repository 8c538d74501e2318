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
review:
  status: model-labelled
