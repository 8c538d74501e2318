id: wathima-ibn-musa
name:
  ar: وثيمة بن موسى
  en: Wathima ibn Musa
  translit: Wathīmah ibn Mūsá
died: 237
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - وثيمة بن موسى بن الفرات
  kunya:
    - أبو يزيد
  nisba:
    - الوشاء
    - الفارسي
    - الفسوي
sources:
  - work: kahhala
    at: 13/159
    for:
      - name
      - died
  - work: hadiyya
    at: 2/499
    for:
      - name
      - died
review:
  status: model-labelled
