id: ala-al-din-al-tarabulusi
name:
  ar: علاء الدين الطرابلسي
  en: Ala al-Din al-Tarabulusi
died: 844
prominence: 2
school: hanafi
aliases:
  full:
    - علي بن خليل
  kunya:
    - أبو الحسن
ids:
  shamela: 624
  openiti: 0844IbnKhalilCalaDinTarabulusi
  lc: nr93000064
  tdv: trablusi-alaeddin
sources:
  - work: kahhala
    at: 7/88
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/732
    for:
      - name
      - died
  - work: tdv
    at: trablusi-alaeddin
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
