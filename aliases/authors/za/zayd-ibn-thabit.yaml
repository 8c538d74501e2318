id: zayd-ibn-thabit
name:
  ar: زيد بن ثابت
  en: Zayd ibn Thabit
  translit: Zayd ibn Thābit
died: 45
prominence: 4
fields:
  - jurist
  - reciter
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
  - work: taqrib
    at: "2120"
    for:
      - name
  - work: tdv
    at: zeyd-b-sabit
    for:
      - name
      - died
review:
  status: model-labelled
