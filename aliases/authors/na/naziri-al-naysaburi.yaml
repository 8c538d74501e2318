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
review:
  status: model-labelled
