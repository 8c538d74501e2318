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
  - work: kahhala
    at: 3/46
    for:
      - name
      - died
  - work: tdv
    at: bisr-b-mutemir
    for:
      - name
      - died
review:
  status: model-labelled
