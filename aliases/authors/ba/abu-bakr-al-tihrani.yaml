id: abu-bakr-al-tihrani
name:
  ar: أبو بكر الطهراني
  en: Abu Bakr al-Tihrani
died: after 882
prominence: 2
fields:
  - historian
regions:
  - iran
ids:
  tdv: ebu-bekr-i-tihrani
sources:
  - work: tdv
    at: ebu-bekr-i-tihrani
    for:
      - name
review:
  status: model-labelled
