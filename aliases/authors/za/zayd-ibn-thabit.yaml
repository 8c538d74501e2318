id: zayd-ibn-thabit
name:
  ar: زيد بن ثابت
  en: Zayd ibn Thabit
  translit: Zayd ibn Thābit
died: 45
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - زيد بن ثابت بن الضحاك
  nisba:
    - الأنصاري
ids:
  tdv: zeyd-b-sabit
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
