id: al-murshad-billah-al-shajari
name:
  ar: يحيى بن الحسين الشجري
  en: Yahya ibn al-Husayn al-Shajari
born: 412
died: 499
prominence: 2
school: zaydi
aliases:
  known-as:
    - المرشد بالله
  full:
    - يحيى بن الحسين بن إسماعيل
  kunya:
    - أبو الحسين
  laqab:
    - المرشد بالله
  nisba:
    - الشجري
    - الجرجاني
    - الحسني
    - الزيدي
ids:
  shamela: 1054
  openiti: 0499MurshidYahyaIbnShajari
  wikidata: Q12251679
note: The year is Shamela's; Zaydi sources give 479.
sources:
  - work: kahhala
    at: 13/191
    says:
      name: يحيى الحسني
  - work: zirikli
    at: المرشد بالله
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
