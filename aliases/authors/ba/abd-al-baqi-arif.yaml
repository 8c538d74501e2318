id: abd-al-baqi-arif
name:
  ar: عبد الباقي عارف
  en: Abd al-Baqi Arif
  translit: ʻAbd al-Bāqī ʻĀrif
died: 1125
prominence: 2
school: hanafi
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - عبد الباقي بن محمد
  regional:
    - Abdülbâki Ârif Efendi
ids:
  tdv: abdulbaki-arif-efendi
sources:
  - work: hadiyya
    at: 1/496
    for:
      - name
      - died
  - work: tdv
    at: abdulbaki-arif-efendi
    for:
      - name
      - died
review:
  status: model-labelled
