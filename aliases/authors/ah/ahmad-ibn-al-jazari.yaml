id: ahmad-ibn-al-jazari
name:
  ar: أحمد بن محمد ابن الجزري
  en: Ahmad ibn Muhammad Ibn al-Jazari
born: 780
died: about 835
prominence: 2
school: shafii
aliases:
  full:
    - أحمد بن محمد بن محمد الجزري
  kunya:
    - أبو بكر
note: The son of Ibn al-Jazari, and a commentator on his poems on recitation.
sources:
  - work: kahhala
    at: 2/148
    for:
      - name
      - school
    says:
      died: 833
review:
  status: model-labelled
