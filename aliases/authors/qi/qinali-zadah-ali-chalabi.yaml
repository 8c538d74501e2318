id: qinali-zadah-ali-chalabi
name:
  ar: قنالي زاده علي چلبي
  en: Qinali Zadah Ali Chalabi
  translit: Qinālī Zādah ʻAlī Chalabī
died: 979
prominence: 2
school: hanafi
fields:
  - jurist
  - philosopher
regions:
  - anatolia
aliases:
  known-as:
    - ابن الحنائي
  full:
    - علي بن أمر الله
  laqab:
    - علاء الدين
  regional:
    - Kınalızâde Ali Efendi
sources:
  - work: kahhala
    at: 7/193
    for:
      - name
      - died
  - work: hadiyya
    at: 1/748
    for:
      - name
      - died
review:
  status: model-labelled
