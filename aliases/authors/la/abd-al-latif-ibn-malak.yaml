id: abd-al-latif-ibn-malak
name:
  ar: عبد اللطيف ابن ملك
  en: Abd al-Latif Ibn Malak
  translit: ʻAbd al-Laṭīf Ibn Malak
died: 9th century
prominence: 3
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  known-as:
    - ابن ملك
  full:
    - عبد اللطيف بن عبد العزيز
  regional:
    - İbn Melek
ids:
  tdv: ibn-melek
sources:
  - work: kahhala
    at: 6/11
    for:
      - name
    says:
      died: 801
  - work: hadiyya
    at: 1/617
    for:
      - name
    says:
      died: 801
  - work: openiti
    at: 0801CabdLatifIbnMalak
    for:
      - name
  - work: tdv
    at: ibn-melek
    for:
      - name
review:
  status: model-labelled
