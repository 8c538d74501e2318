id: ahmad-qatin
name:
  ar: أحمد قاطن
  en: Ahmad Qatin
born: 1118
died: 1199
prominence: 2
fields:
  - traditionist
  - historian
regions:
  - yemen
aliases:
  full:
    - أحمد بن محمد بن عبد الهادي بن صالح بن عبد الله
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 2/125
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/187
    for:
      - name
      - died
review:
  status: model-labelled
