id: qasim-al-bakraji
name:
  ar: قاسم البكرجي
  en: Qasim al-Bakraji
  translit: Qāsim al-Bakrajī
born: 1094
died: 1169
prominence: 2
school: hanafi
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - قاسم بن محمد
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 8/117
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/834
    for:
      - name
      - died
review:
  status: model-labelled
