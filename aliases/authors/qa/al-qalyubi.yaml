id: al-qalyubi
name:
  ar: القليوبي
  en: al-Qalyubi
  translit: al-Qalyūbī
died: 1069
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - egypt
teachers:
  - shams-al-din-al-ramli
  - nur-al-din-al-halabi
aliases:
  full:
    - أحمد بن أحمد بن سلامة
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القليوبي
    - المصري
    - الشافعي
ids:
  shamela: 433
  openiti: 1069ShihabDinQalyubi
  viaf: "24589357"
  tdv: kalyubi
sources:
  - work: kahhala
    at: 1/148
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/161
    for:
      - name
      - school
    says:
      died: 1070
  - work: tdv
    at: kalyubi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
