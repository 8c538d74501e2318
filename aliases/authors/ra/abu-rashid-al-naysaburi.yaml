id: abu-rashid-al-naysaburi
name:
  ar: أبو رشيد النيسابوري
  en: Abu Rashid al-Naysaburi
died: 5th century
prominence: 2
tradition: mutazili
regions:
  - iran
teachers:
  - al-qadi-abd-al-jabbar
aliases:
  full:
    - سعيد بن محمد
ids:
  tdv: ebu-resid-en-nisaburi
sources:
  - work: kahhala
    at: 4/230
    for:
      - name
    says:
      died: 400
  - work: tdv
    at: ebu-resid-en-nisaburi
    for:
      - name
review:
  status: model-labelled
