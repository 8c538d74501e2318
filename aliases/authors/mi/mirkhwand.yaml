id: mirkhwand
name:
  ar: ميرخواند
  en: Mirkhwand
  translit: Mīrkhwānd
died: 903
prominence: 3
fields:
  - historian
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
    at: mirhand
    for:
      - name
      - died
review:
  status: model-labelled
