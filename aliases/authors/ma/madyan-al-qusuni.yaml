id: madyan-al-qusuni
name:
  ar: مدين القوصوني
  en: Madyan al-Qusuni
  translit: Madyan al-Qūṣūnī
born: 969
died: after 1044
prominence: 2
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - مدين بن عبد الرحمن
  nisba:
    - المصري
ids:
  tdv: kusuni
sources:
  - work: kahhala
    at: 12/213
    for:
      - name
      - born
    says:
      died: 1044
  - work: hadiyya
    at: 2/423
    for:
      - name
  - work: tdv
    at: kusuni
    for:
      - name
      - born
review:
  status: model-labelled
