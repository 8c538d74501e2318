id: al-hasan-ibn-umar-al-kurdi
name:
  ar: الحسن بن عمر الكردي
  en: al-Hasan ibn Umar al-Kurdi
died: 720
prominence: 1
aliases:
  full:
    - الحسن بن عمر بن عيسى بن خليل
  kunya:
    - أبو علي
ids:
  shamela: 1905
  openiti: 0720IbnCumarKurdi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
