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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
