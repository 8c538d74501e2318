id: asad-ibn-al-furat
name:
  ar: أسد بن الفرات
  en: Asad ibn al-Furat
died: 213
prominence: 2
regions:
  - ifriqiya
teachers:
  - malik-ibn-anas
ids:
  tdv: esed-b-furat
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
