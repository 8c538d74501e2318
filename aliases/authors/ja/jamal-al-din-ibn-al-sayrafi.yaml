id: jamal-al-din-ibn-al-sayrafi
name:
  ar: جمال الدين ابن الصيرفي
  en: Jamal al-Din Ibn al-Sayrafi
born: 583
died: 678
prominence: 1
school: hanbali
aliases:
  full:
    - يحيى بن أبي منصور بن أبي الفتح بن رافع
  kunya:
    - أبو زكريا
  laqab:
    - جمال الدين
  nisba:
    - الحراني
ids:
  shamela: 1915
  openiti: 0678IbnAbiMansurIbnSayrafiHarrani
  tdv: ibnus-sayrafi-ebu-zekeriyya
sources:
  - work: kahhala
    at: 13/233
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/525
    for:
      - born
      - school
    says:
      died: 679
  - work: tdv
    at: ibnus-sayrafi-ebu-zekeriyya
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
