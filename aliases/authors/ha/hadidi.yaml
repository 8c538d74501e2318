id: hadidi
name:
  ar: حديدي
  en: Hadidi
died: 10th century
prominence: 1
fields:
  - historian
  - poet
ids:
  tdv: hadidi
sources:
  - work: tdv
    at: hadidi
    for:
      - name
    says:
      died: 937
review:
  status: model-labelled
