id: umar-al-khayyam
name:
  ar: عمر الخيام
  en: Umar al-Khayyam
  translit: ʻUmar al-Khayyām
born: about 439
died: 515
prominence: 5
fields:
  - mathematician
  - astronomer
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - الخيام
    - خيام نيشابوري
  full:
    - عمر بن إبراهيم
  kunya:
    - أبو الفتح
  laqab:
    - غياث الدين
  nisba:
    - الخيام
    - الخيامي
    - النيسابوري
  exonym:
    - Omar Khayyam
ids:
  shamela: 816
  openiti: 0515CumarKhayyam
  wikidata: Q35900
  viaf: "100210377"
note: The year is Shamela's; 517 and 526 are also given.
sources:
  - work: kahhala
    at: 7/269
    for:
      - name
    says:
      died: 517
  - work: hadiyya
    at: 1/782
    says:
      died: 517
  - work: zirikli
    at: عمر الخيام
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
