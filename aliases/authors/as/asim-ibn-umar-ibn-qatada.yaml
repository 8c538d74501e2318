id: asim-ibn-umar-ibn-qatada
name:
  ar: عاصم بن عمر بن قتادة
  en: Asim ibn Umar ibn Qatada
died: about 120
prominence: 2
fields:
  - historian
  - traditionist
regions:
  - hijaz
aliases:
  nisba:
    - الظفري
    - الأنصاري
ids:
  tdv: asim-b-omer-b-katade
sources:
  - work: tdv
    at: asim-b-omer-b-katade
    for:
      - name
review:
  status: model-labelled
