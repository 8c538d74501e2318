id: ahmad-abd-al-ghafur-attar
name:
  ar: أحمد عبد الغفور عطار
  en: Ahmad Abd al-Ghafur Attar
born: 1337
died: 1411
prominence: 2
regions:
  - hijaz
ids:
  shamela: 1314
  tdv: attar-ahmed-abdulgafur
sources:
  - work: takmila
    at: "46"
    for:
      - name
      - born
      - died
  - work: tdv
    at: attar-ahmed-abdulgafur
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
