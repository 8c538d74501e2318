id: juwayriya-bint-al-harith
name:
  ar: جويرية بنت الحارث
  en: Juwayriya bint al-Harith
  translit: Juwayrīyah bint al-Ḥārith
died: 50 or 56
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - جويرية بنت الحارث بن أبي ضرار
ids:
  tdv: cuveyriye-bint-haris
sources:
  - work: taqrib
    at: "8554"
    for:
      - name
      - aliases
  - work: tdv
    at: cuveyriye-bint-haris
    for:
      - name
    says:
      died: 56
review:
  status: model-labelled
