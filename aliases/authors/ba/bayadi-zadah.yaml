id: bayadi-zadah
name:
  ar: بياضي زاده
  en: Bayadi Zadah
  translit: Bayāḍī Zādah
born: 1044
died: 1098
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - أحمد بن حسن بن يوسف
  laqab:
    - كمال الدين
  regional:
    - Beyâzîzâde Ahmed Efendi
ids:
  tdv: beyazizade-ahmed-efendi
sources:
  - work: tdv
    at: beyazizade-ahmed-efendi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
