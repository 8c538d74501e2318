id: abu-nuwas
name:
  ar: أبو نواس
  en: Abu Nuwas
  translit: Abū Nuwās
born: about 140
died: about 198
prominence: 5
fields:
  - poet
regions:
  - iraq
teachers:
  - abu-ubayda-mamar-ibn-al-muthanna
aliases:
  full:
    - الحسن بن هانئ
  kunya:
    - أبو علي
    - أبو نواس
  nisba:
    - الحكمي
ids:
  openiti: 0198AbuNuwasShacir
  tdv: ebu-nuvas
note: Abbasid poet of Baghdad, known for his wine, love and hunting poems.
sources:
  - work: kahhala
    at: 3/300
    for:
      - name
    says:
      born: 145
      died: 196
  - work: hadiyya
    at: 1/265
    for:
      - name
    says:
      died: 196
  - work: tdv
    at: ebu-nuvas
    for:
      - name
      - teachers
review:
  status: model-labelled
