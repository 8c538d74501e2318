id: shams-al-din-al-safiri
name:
  ar: شمس الدين السفيري
  en: Shams al-Din al-Safiri
born: 877
died: 956
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن عمر بن أحمد
ids:
  shamela: 1425
  openiti: 0956IbnCumarShamsDinSafiri
sources:
  - work: zirikli
    at: السفيري
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
