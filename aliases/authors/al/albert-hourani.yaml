id: albert-hourani
name:
  ar: ألبرت حوراني
  en: Albert Hourani
born: 1334
died: 1413
prominence: 2
regions:
  - europe
ids:
  shamela: 3029
sources:
  - work: takmila
    at: "86"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
