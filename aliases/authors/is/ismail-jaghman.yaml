id: ismail-jaghman
name:
  ar: إسماعيل جغمان
  en: Isma'il Jaghman
born: 1212
died: 1256
prominence: 1
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن حسين بن حسن بن هادي بن صلاح
  nisba:
    - اليمني
    - الخولاني
    - الصنعاني
sources:
  - work: kahhala
    at: 2/265
    for:
      - name
      - born
      - died
review:
  status: model-labelled
