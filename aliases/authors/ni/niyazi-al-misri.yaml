id: niyazi-al-misri
name:
  ar: نيازي المصري
  en: Niyazi al-Misri
died: 1105
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - محمد بن علي
ids:
  tdv: niyazi-i-misri
sources:
  - work: kahhala
    at: 11/64
    for:
      - name
      - aliases
      - died
  - work: kahhala
    at: 12/50
    for:
      - name
      - died
  - work: hadiyya
    at: 2/305
    for:
      - name
      - died
  - work: tdv
    at: niyazi-i-misri
    for:
      - name
      - died
review:
  status: model-labelled
