id: alam-al-din-al-bulqini
name:
  ar: علم الدين البلقيني
  en: Alam al-Din al-Bulqini
born: 791
died: 868
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - صالح بن عمر بن رسلان
ids:
  shamela: 2087
  openiti: 0868IbnCumarBulqini
  tdv: bulkini-salih-b-omer
sources:
  - work: kahhala
    at: 5/9
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/422
    for:
      - name
      - died
      - school
  - work: zirikli
    at: البلقيني
    for:
      - born
      - died
      - school
  - work: tdv
    at: bulkini-salih-b-omer
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
