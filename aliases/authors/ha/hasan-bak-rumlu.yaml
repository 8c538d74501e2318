id: hasan-bak-rumlu
name:
  ar: حسن بك روملو
  en: Hasan Bak Rumlu
died: after 985
prominence: 2
fields:
  - historian
regions:
  - iran
aliases:
  known-as:
    - حسن روملو
ids:
  tdv: hasan-i-rumlu
sources:
  - work: tdv
    at: hasan-i-rumlu
    for:
      - name
review:
  status: model-labelled
