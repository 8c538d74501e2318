id: al-khatib-al-qazwini
name:
  ar: الخطيب القزويني
  en: al-Khatib al-Qazwini
  translit: al-Khaṭīb al-Qazwīnī
born: 666
died: 739
prominence: 3
school: shafii
tradition: sunni
fields:
  - rhetorician
regions:
  - syria
  - egypt
aliases:
  known-as:
    - جلال الدين القزويني
    - القزويني
  full:
    - محمد بن عبد الرحمن بن عمر
  kunya:
    - أبو المعالي
  laqab:
    - جلال الدين
  nisba:
    - القزويني
    - الشافعي
  epithet:
    - خطيب دمشق
ids:
  shamela: 890
  openiti: 0739JalalDinQazwini
  wikidata: Q12187054
  viaf: "27296672"
  tdv: kazvini-hatib
sources:
  - work: kahhala
    at: 10/145
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/150
    for:
      - died
  - work: tdv
    at: kazvini-hatib
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
