id: haydar-al-amuli
name:
  ar: حيدر الآملي
  en: Haydar al-Amuli
died: after 787
prominence: 2
tradition: twelver
regions:
  - iran
  - iraq
aliases:
  full:
    - حيدر بن علي
ids:
  tdv: haydar-el-amuli
review:
  status: model-labelled
