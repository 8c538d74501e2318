id: al-ala-al-usmandi
name:
  ar: العلاء الأسمندي
  en: al-Ala al-Usmandi
born: 488
died: 552
prominence: 2
school: hanafi
regions:
  - central-asia
aliases:
  full:
    - محمد بن عبد الحميد
  kunya:
    - أبو الفتح
  laqab:
    - علاء الدين
  nisba:
    - الأسمندي
    - السمرقندي
ids:
  shamela: 2948
  openiti: 0552CalaUsmandi
  tdv: usmendi
sources:
  - work: kahhala
    at: 10/130
    for:
      - born
    says:
      died: 563
  - work: hadiyya
    at: 2/92
    for:
      - born
      - died
      - school
  - work: tdv
    at: usmendi
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
