id: abu-bakr-al-hamili
name:
  ar: أبو بكر الهاملي
  en: Abu Bakr al-Hamili
died: 769
prominence: 1
school: hanafi
ids:
  shamela: 3123
sources:
  - work: hadiyya
    at: 1/235
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
