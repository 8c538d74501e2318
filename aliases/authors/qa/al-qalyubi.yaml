id: al-qalyubi
name:
  ar: القليوبي
  en: al-Qalyubi
  translit: al-Qalyūbī
died: 1069
prominence: 3
school: shafii
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
