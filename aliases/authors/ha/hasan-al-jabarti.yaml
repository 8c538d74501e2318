id: hasan-al-jabarti
name:
  ar: حسن الجبرتي
  en: Hasan al-Jabarti
  translit: Ḥasan al-Jabartī
born: 1110
died: 1188
prominence: 2
school: hanafi
fields:
  - jurist
  - astronomer
regions:
  - egypt
aliases:
  full:
    - حسن بن إبراهيم بن حسن
  laqab:
    - بدر الدين
  nisba:
    - الزيلعي
    - العقيلي
ids:
  tdv: ceberti-hasan-b-ibrahim
sources:
  - work: kahhala
    at: 3/193
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/300
    for:
      - name
      - died
  - work: tdv
    at: ceberti-hasan-b-ibrahim
    for:
      - name
      - died
review:
  status: model-labelled
