id: bishr-ibn-al-mutamir
name:
  ar: بشر بن المعتمر
  en: Bishr ibn al-Mu'tamir
died: 210
prominence: 2
tradition: mutazili
regions:
  - iraq
ids:
  tdv: bisr-b-mutemir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
