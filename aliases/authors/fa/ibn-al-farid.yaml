id: ibn-al-farid
name:
  ar: ابن الفارض
  en: Ibn al-Farid
  translit: Ibn al-Fāriḍ
born: 576
died: 632
prominence: 4
tradition: sunni
fields:
  - poet
  - sufi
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
  - work: kahhala
    at: 7/301
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/786
    for:
      - name
      - born
    says:
      died: 636
  - work: tdv
    at: ibnul-fariz
    for:
      - name
      - died
review:
  status: model-labelled
