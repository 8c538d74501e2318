id: diya-al-din-al-barani
name:
  ar: ضياء الدين البرني
  en: Diya al-Din al-Barani
died: about 758
prominence: 2
regions:
  - south-asia
ids:
  tdv: bereni
sources:
  - work: tdv
    at: bereni
    for:
      - name
review:
  status: model-labelled
