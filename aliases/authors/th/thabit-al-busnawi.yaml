id: thabit-al-busnawi
name:
  ar: ثابت البوسنوي
  en: Thabit al-Busnawi
  translit: Thābit al-Būsnawī
died: 1124
prominence: 2
fields:
  - poet
aliases:
  laqab:
    - علاء الدين
  regional:
    - Bosnalı Sâbit
ids:
  tdv: sabit--divan-sairi
sources:
  - work: tdv
    at: sabit--divan-sairi
    for:
      - name
      - died
review:
  status: model-labelled
