id: nashri
name:
  ar: نشري
  en: Nashri
died: about 926
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Neşrî
ids:
  tdv: nesri
sources:
  - work: tdv
    at: nesri
    for:
      - name
review:
  status: model-labelled
