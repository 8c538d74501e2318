id: albert-hourani
name:
  ar: ألبرت حوراني
  en: Albert Hourani
died: 1413
prominence: 2
regions:
  - europe
ids:
  shamela: 3029
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
