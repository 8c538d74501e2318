id: abu-al-madad-ali-ibn-muhammad
name:
  ar: أبو المدد علي بن محمد
  en: Abu al-Madad Ali ibn Muhammad
died: 1008
prominence: 1
fields:
  - sufi
aliases:
  full:
    - علي بن محمد بن أحمد
sources:
  - work: kahhala
    at: 7/178
    for:
      - name
      - died
  - work: hadiyya
    at: 1/751
    for:
      - name
      - died
review:
  status: model-labelled
