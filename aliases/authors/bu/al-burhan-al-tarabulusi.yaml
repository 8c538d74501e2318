id: al-burhan-al-tarabulusi
name:
  ar: البرهان الطرابلسي
  en: al-Burhan al-Tarabulusi
died: 922
prominence: 1
school: hanafi
aliases:
  full:
    - إبراهيم بن موسى بن أبي بكر
  laqab:
    - برهان الدين
ids:
  shamela: 2535
  openiti: 0922IbnShaykhTarabulusi
  tdv: trablusi-burhaneddin--fakih
sources:
  - work: kahhala
    at: 1/117
    for:
      - died
      - school
  - work: hadiyya
    at: 1/25
    for:
      - died
  - work: tdv
    at: trablusi-burhaneddin--fakih
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
