id: alam-al-din-al-bulqini
name:
  ar: علم الدين البلقيني
  en: Alam al-Din al-Bulqini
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
