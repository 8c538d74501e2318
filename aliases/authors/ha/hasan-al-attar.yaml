id: hasan-al-attar
name:
  ar: حسن العطار
  en: Hasan al-Attar
  translit: Ḥasan al-ʻAṭṭār
born: about 1180
died: 1250
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
  - logician
regions:
  - egypt
teachers:
  - al-dasuqi
  - al-sabban
  - al-amir-al-kabir
aliases:
  full:
    - حسن بن محمد بن محمود
  nisba:
    - العطار
    - المصري
    - الشافعي
ids:
  shamela: 635
  openiti: 1250IbnMuhammadCattarShafici
  wikidata: Q12207936
  viaf: "90044425"
  lc: nr91019762
  tdv: attar-hasan-b-muhammed
sources:
  - work: kahhala
    at: 3/285
    for:
      - name
      - died
      - school
    says:
      born: 1180
  - work: hadiyya
    at: 1/301
    for:
      - name
      - died
      - school
  - work: tdv
    at: attar-hasan-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
