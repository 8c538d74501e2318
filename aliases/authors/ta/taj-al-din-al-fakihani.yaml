id: taj-al-din-al-fakihani
name:
  ar: تاج الدين الفاكهاني
  en: Taj al-Din al-Fakihani
born: 654
died: 734
prominence: 2
school: maliki
aliases:
  known-as:
    - الفاكهاني
  full:
    - عمر بن علي بن سالم
  laqab:
    - تاج الدين
  nisba:
    - الفاكهاني
    - اللخمي
    - المالكي
ids:
  shamela: 2431
  openiti: 0734IbnCaliTajDinFakihani
  wikidata: Q12201801
  tdv: fakihani
sources:
  - work: kahhala
    at: 7/299
    for:
      - name
      - born
    says:
      died: 731
  - work: hadiyya
    at: 1/789
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: fakihani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
