id: ali-misbah-al-zarwili
name:
  ar: علي مصباح الزرويلي
  en: Ali Misbah al-Zarwili
born: 1097
died: 12th century
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - morocco
aliases:
  full:
    - علي بن أحمد بن قاسم بن موسى
sources:
  - work: kahhala
    at: 7/23
    for:
      - name
      - born
    says:
      died: 1158
  - work: hadiyya
    at: 1/767
    for:
      - name
    says:
      died: about 1158
review:
  status: model-labelled
