id: abu-al-majd-al-isfahani-al-najafi
name:
  ar: أبو المجد الأصفهاني النجفي
  en: Abu al-Majd al-Isfahani al-Najafi
  translit: Abū al-Majd al-Iṣfahānī al-Najafī
born: 1287
died: 1362
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
  - iraq
aliases:
  full:
    - رضا بن محمد حسين بن محمد باقر
ids:
  tdv: necefi
sources:
  - work: kahhala
    at: 4/163
    for:
      - name
      - born
      - died
  - work: tdv
    at: necefi
    for:
      - name
review:
  status: model-labelled
