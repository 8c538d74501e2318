id: salman-al-sawaji
name:
  ar: سلمان الساوجي
  en: Salman al-Sawaji
died: 778
prominence: 2
regions:
  - iraq
  - iran
ids:
  viaf: "36059765"
  tdv: selman-i-saveci
sources:
  - work: hadiyya
    at: 1/394
    for:
      - name
    says:
      died: 769
  - work: tdv
    at: selman-i-saveci
    for:
      - name
      - died
review:
  status: model-labelled
