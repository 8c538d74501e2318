id: abu-zubayd-al-tai
name:
  ar: أبو زبيد الطائي
  en: Abu Zubayd al-Ta'i
died: about 62
prominence: 2
fields:
  - poet
aliases:
  full:
    - حرملة بن المنذر
ids:
  tdv: ebu-zubeyd-et-tai
sources:
  - work: tdv
    at: ebu-zubeyd-et-tai
    for:
      - name
review:
  status: model-labelled
