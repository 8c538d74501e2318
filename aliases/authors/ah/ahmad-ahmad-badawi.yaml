id: ahmad-ahmad-badawi
name:
  ar: أحمد أحمد بدوي
  en: Ahmad Ahmad Badawi
died: 1384
prominence: 1
regions:
  - egypt
ids:
  shamela: 1420
  openiti: 1384AhmadAhmadBadawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
