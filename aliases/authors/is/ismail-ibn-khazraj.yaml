id: ismail-ibn-khazraj
name:
  ar: إسماعيل بن خزرج
  en: Isma'il ibn Khazraj
born: 377
died: 421
prominence: 1
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - إسماعيل بن محمد بن خزرج
  kunya:
    - أبو القاسم
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 2/291
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/209
    for:
      - name
      - born
      - died
review:
  status: model-labelled
