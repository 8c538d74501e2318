id: yusuf-al-shirbini
name:
  ar: يوسف الشربيني
  en: Yusuf al-Shirbini
died: after 1097
prominence: 2
regions:
  - egypt
aliases:
  full:
    - يوسف بن محمد بن عبد الجواد
sources:
  - work: kahhala
    at: 13/329
    for:
      - name
      - aliases
    says:
      died: alive in 1098
  - work: hadiyya
    at: 2/567
    for:
      - name
review:
  status: model-labelled
