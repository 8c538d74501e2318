id: ali-ibn-al-jahm
name:
  ar: علي بن الجهم
  en: Ali ibn al-Jahm
born: 188
died: 249
prominence: 2
regions:
  - iraq
aliases:
  full:
    - علي بن الجهم بن بدر
sources:
  - work: kahhala
    at: 7/54
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/673
    for:
      - name
      - died
review:
  status: model-labelled
