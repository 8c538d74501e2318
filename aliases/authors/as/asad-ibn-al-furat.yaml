id: asad-ibn-al-furat
name:
  ar: أسد بن الفرات
  en: Asad ibn al-Furat
born: 142
died: 213
prominence: 2
regions:
  - ifriqiya
teachers:
  - malik-ibn-anas
aliases:
  full:
    - أسد بن الفرات بن سنان
ids:
  tdv: esed-b-furat
sources:
  - work: kahhala
    at: 2/240
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/203
    for:
      - name
      - died
  - work: tdv
    at: esed-b-furat
    for:
      - name
      - born
      - died
      - teachers
review:
  status: model-labelled
