id: khalil-ibn-al-ghazi-al-qazwini
name:
  ar: خليل بن الغازي القزويني
  en: Khalil ibn al-Ghazi al-Qazwini
  translit: Khalīl ibn al-Ghāzī al-Qazwīnī
born: 1001
died: 1089
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - خليل بن الغازي
sources:
  - work: kahhala
    at: 4/125
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/354
    for:
      - name
      - born
      - died
review:
  status: model-labelled
