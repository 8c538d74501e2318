id: ahmad-ibn-ibrahim-al-dawraqi
name:
  ar: أحمد بن إبراهيم الدورقي
  en: Ahmad ibn Ibrahim al-Dawraqi
born: 168
died: 246
prominence: 1
regions:
  - iraq
aliases:
  full:
    - أحمد بن إبراهيم بن كثير بن زيد
  kunya:
    - أبو عبد الله
  nisba:
    - الدورقي
    - العبدي
ids:
  shamela: 396
  openiti: 0246AhmadDawraqi
  tdv: devraki-ahmed-b-ibrahim
sources:
  - work: kahhala
    at: 1/142
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/48
    for:
      - name
    says:
      died: 245
  - work: taqrib
    at: "3"
    for:
      - name
      - died
  - work: tdv
    at: devraki-ahmed-b-ibrahim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
