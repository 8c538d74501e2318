id: abd-al-ghaffar-al-qazwini
name:
  ar: عبد الغفار القزويني
  en: Abd al-Ghaffar al-Qazwini
died: 665
prominence: 2
school: shafii
regions:
  - iran
aliases:
  full:
    - عبد الغفار بن عبد الكريم بن عبد الغفار
  laqab:
    - نجم الدين
ids:
  tdv: kazvini-abdulgaffar-b-abdulkerim
sources:
  - work: kahhala
    at: 5/267
    for:
      - name
      - aliases
      - died
      - school
  - work: hadiyya
    at: 1/587
    for:
      - name
      - died
      - school
  - work: tdv
    at: kazvini-abdulgaffar-b-abdulkerim
    for:
      - name
      - died
review:
  status: model-labelled
