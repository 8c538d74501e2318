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
review:
  status: model-labelled
