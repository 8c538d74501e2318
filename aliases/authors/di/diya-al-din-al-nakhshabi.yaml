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
  - work: hadiyya
    at: 1/429
    for:
      - name
      - died
  - work: tdv
    at: nahsebi-ziyaeddin
    for:
      - name
      - died
review:
  status: model-labelled
