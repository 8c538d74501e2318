id: umar-al-fata-al-zabidi
name:
  ar: عمر الفتى الزبيدي
  en: Umar al-Fata al-Zabidi
  translit: ʻUmar al-Fatá al-Zabīdī
died: 887
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عمر بن محمد
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - الأشعري
ids:
  tdv: feta
sources:
  - work: kahhala
    at: 7/313
    for:
      - name
      - died
  - work: hadiyya
    at: 1/794
    for:
      - name
      - died
  - work: tdv
    at: feta
    for:
      - name
      - died
review:
  status: model-labelled
