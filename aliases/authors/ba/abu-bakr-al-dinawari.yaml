id: abu-bakr-al-dinawari
name:
  ar: أبو بكر الدينوري
  en: Abu Bakr al-Dinawari
died: 333
prominence: 2
school: maliki
aliases:
  known-as:
    - الدينوري
  full:
    - أحمد بن مروان
  kunya:
    - أبو بكر
  nisba:
    - الدينوري
    - المالكي
ids:
  shamela: 1098
  openiti: 0333IbnMarwanDinawari
  wikidata: Q40378797
sources:
  - work: kahhala
    at: 2/174
    for:
      - name
      - school
    says:
      died: 298
  - work: hadiyya
    at: 1/55
    for:
      - name
      - school
    says:
      died: 293
  - work: zirikli
    at: أبو بكر الدينوري
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
