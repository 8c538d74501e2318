id: ibn-raslan
name:
  ar: ابن رسلان
  en: Ibn Raslan
  translit: Ibn Raslān
born: 773 or 775
died: 844
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - أحمد بن حسين بن حسن بن علي بن رسلان
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الرملي
    - المقدسي
    - الشافعي
ids:
  shamela: 1678
  openiti: 0844IbnHusaynIbnRaslanRamli
  wikidata: Q6532983
  viaf: "45748621"
  tdv: remli-ahmed-b-huseyin
sources:
  - work: kahhala
    at: 1/204
    for:
      - name
      - died
      - school
    says:
      born: 773
  - work: hadiyya
    at: 1/126
    for:
      - name
      - died
      - school
  - work: tdv
    at: remli-ahmed-b-huseyin
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
