id: zahir-al-din-al-naysaburi
name:
  ar: ظهير الدين النيسابوري
  en: Zahir al-Din al-Naysaburi
died: about 582
prominence: 2
fields:
  - historian
regions:
  - iran
ids:
  tdv: zahiruddin-i-nisaburi
sources:
  - work: tdv
    at: zahiruddin-i-nisaburi
    for:
      - name
review:
  status: model-labelled
