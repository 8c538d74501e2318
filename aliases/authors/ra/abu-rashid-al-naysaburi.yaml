id: abu-rashid-al-naysaburi
name:
  ar: أبو رشيد النيسابوري
  en: Abu Rashid al-Naysaburi
prominence: 2
tradition: mutazili
regions:
  - iran
teachers:
  - al-qadi-abd-al-jabbar
aliases:
  full:
    - سعيد بن محمد
review:
  status: model-labelled
