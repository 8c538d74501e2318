id: mirkhwand
name:
  ar: ميرخواند
  en: Mirkhwand
  translit: Mīrkhwānd
died: 903
prominence: 3
regions:
  - khurasan
aliases:
  full:
    - محمد بن خاوندشاه
  exonym:
    - Mirkhond
ids:
  viaf: "175393012"
  tdv: mirhand
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
