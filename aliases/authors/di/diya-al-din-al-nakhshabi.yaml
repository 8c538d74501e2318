id: diya-al-din-al-nakhshabi
name:
  ar: ضياء الدين النخشبي
  en: Diya al-Din al-Nakhshabi
died: 751
prominence: 2
regions:
  - south-asia
ids:
  viaf: "97126146"
  tdv: nahsebi-ziyaeddin
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
