id: abu-al-shamaqmaq
name:
  ar: أبو الشمقمق
  en: Abu al-Shamaqmaq
  translit: Abū al-Shamaqmaq
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - مروان بن محمد
sources:
  - work: openiti
    at: 0180AbuShamaqmaq
    for:
      - name
review:
  status: model-labelled
