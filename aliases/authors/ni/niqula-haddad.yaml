id: niqula-haddad
name:
  ar: نقولا حداد
  en: Niqula Haddad
  translit: Niqūlā Ḥaddād
died: 1373
prominence: 1
fields:
  - litterateur
regions:
  - egypt
aliases:
  full:
    - نقولا بن إلياس
ids:
  openiti: 1373NiqulaHaddad
sources:
  - work: kahhala
    at: 13/114
    for:
      - name
      - died
  - work: openiti
    at: 1373NiqulaHaddad
    for:
      - name
      - died
review:
  status: model-labelled
