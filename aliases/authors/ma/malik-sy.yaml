id: malik-sy
name:
  ar: مالك سي
  en: Malik Sy
died: 1340
prominence: 2
school: maliki
regions:
  - west-africa
aliases:
  regional:
    - El Hadji Malick Sy
ids:
  tdv: malik-b-osman
sources:
  - work: tdv
    at: malik-b-osman
    for:
      - name
review:
  status: model-labelled
