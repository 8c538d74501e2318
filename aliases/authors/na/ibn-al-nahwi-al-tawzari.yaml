id: ibn-al-nahwi-al-tawzari
name:
  ar: ابن النحوي التوزري
  en: Ibn al-Nahwi al-Tawzari
  translit: Ibn al-Naḥwī al-Tawzarī
born: 433
died: 513
prominence: 2
fields:
  - poet
  - jurist
regions:
  - maghrib
aliases:
  full:
    - يوسف بن محمد بن يوسف
  kunya:
    - أبو الفضل
ids:
  tdv: ibnun-nahvi
sources:
  - work: kahhala
    at: 13/334
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/551
    for:
      - name
      - died
  - work: tdv
    at: ibnun-nahvi
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_81959135
    for:
      - name
review:
  status: model-labelled
