id: izz-al-din-ibn-jamaa
name:
  ar: عز الدين ابن جماعة
  en: Izz al-Din Ibn Jama'a
died: 767
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  known-as:
    - العز ابن جماعة
  full:
    - عبد العزيز بن محمد بن إبراهيم
  nisba:
    - الكناني
ids:
  shamela: 1718
  openiti: 0767CizzDinIbnJamaca
  tdv: ibn-cemaa-izzeddin
sources:
  - work: kahhala
    at: 5/257
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/582
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-cemaa-izzeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
