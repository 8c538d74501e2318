id: ibn-al-farid
name:
  ar: ابن الفارض
  en: Ibn al-Farid
  translit: Ibn al-Fāriḍ
born: 576
died: 632
prominence: 4
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - عمر بن الفارض
  full:
    - عمر بن علي بن مرشد
  kunya:
    - أبو حفص
    - أبو القاسم
  laqab:
    - شرف الدين
  nisba:
    - الحموي
    - المصري
  epithet:
    - سلطان العاشقين
ids:
  openiti: 0632SharafDinIbnFarid
  viaf: "118486738"
  tdv: ibnul-fariz
note: Sufi poet of Cairo, known for his odes of mystical love.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
