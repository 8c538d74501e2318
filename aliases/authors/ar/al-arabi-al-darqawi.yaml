id: al-arabi-al-darqawi
name:
  ar: العربي الدرقاوي
  en: al-Arabi al-Darqawi
died: 1239
prominence: 2
regions:
  - morocco
ids:
  tdv: derkavi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
