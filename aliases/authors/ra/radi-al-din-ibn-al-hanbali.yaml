id: radi-al-din-ibn-al-hanbali
name:
  ar: رضي الدين ابن الحنبلي
  en: Radi al-Din Ibn al-Hanbali
born: 908
died: 971
prominence: 2
school: hanafi
regions:
  - syria
aliases:
  full:
    - محمد بن إبراهيم بن يوسف
  nisba:
    - الحلبي
    - التاذفي
ids:
  shamela: 1216
  openiti: 0971IbnIbrahimIbnHanbaliHalabi
  viaf: "118657127"
  tdv: ibnul-hanbeli-radiyyuddin
sources:
  - work: kahhala
    at: 8/223
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/248
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-hanbeli-radiyyuddin
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
