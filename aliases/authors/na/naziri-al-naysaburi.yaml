id: naziri-al-naysaburi
name:
  ar: نظيري النيسابوري
  en: Naziri al-Naysaburi
died: about 1021
prominence: 2
regions:
  - south-asia
ids:
  viaf: "65608155"
  tdv: naziri
sources:
  - work: hadiyya
    at: 2/269
    for:
      - name
    says:
      died: 1022
  - work: tdv
    at: naziri
    for:
      - name
review:
  status: model-labelled
