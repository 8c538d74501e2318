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
  laqab:
    - نجم الدين
ids:
  tdv: kazvini-abdulgaffar-b-abdulkerim
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
