id: hamza-al-zayyat
name:
  ar: حمزة الزيات
  en: Hamza al-Zayyat
  translit: Ḥamzah al-Zayyāt
born: 80
died: 156
prominence: 3
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - حمزة بن حبيب
  kunya:
    - أبو عمارة
  nisba:
    - الكوفي
ids:
  tdv: hamza-b-habib
sources:
  - work: kahhala
    at: 4/78
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/336
    for:
      - name
    says:
      died: 158
  - work: taqrib
    at: "1518"
    for:
      - name
  - work: tdv
    at: hamza-b-habib
    for:
      - born
      - died
review:
  status: model-labelled
