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
sources:
  - work: kahhala
    at: 4/91
    for:
      - name
    says:
      died: alive before 787
  - work: hadiyya
    at: 1/341
    for:
      - name
  - work: tdv
    at: haydar-el-amuli
    for:
      - name
review:
  status: model-labelled
