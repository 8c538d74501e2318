id: alwan-al-hamawi
name:
  ar: علوان الحموي
  en: Alwan al-Hamawi
  translit: ʻAlwān al-Ḥamawī
died: 936
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - syria
aliases:
  known-as:
    - الشيخ علوان
  full:
    - علي بن عطية بن الحسن
  laqab:
    - علاء الدين
  nisba:
    - الهيتي
ids:
  tdv: ulvan-el-hamevi
sources:
  - work: kahhala
    at: 7/150
    for:
      - name
      - died
  - work: hadiyya
    at: 1/742
    for:
      - name
      - died
  - work: tdv
    at: ulvan-el-hamevi
    for:
      - name
      - died
  - work: fihrist
    at: person_51013740
    for:
      - name
review:
  status: model-labelled
