id: muhammad-tahir-al-fattani
name:
  ar: محمد طاهر الفتني
  en: Muhammad Tahir al-Fattani
died: 986
prominence: 2
aliases:
  known-as:
    - الفتني
  full:
    - محمد طاهر بن علي
  laqab:
    - جمال الدين
  nisba:
    - الفتني
    - الكجراتي
    - الصديقي
    - الهندي
  regional:
    - Tahir Patni
ids:
  shamela: 416
  openiti: 0986IbnCaliFattani
  wikidata: Q12239889
  tdv: fetteni
sources:
  - work: kahhala
    at: 10/100
    for:
      - name
      - died
  - work: hadiyya
    at: 2/255
    for:
      - name
  - work: zirikli
    at: الفتني
    for:
      - died
  - work: tdv
    at: fetteni
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
