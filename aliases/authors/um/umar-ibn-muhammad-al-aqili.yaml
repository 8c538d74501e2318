id: umar-ibn-muhammad-al-aqili
name:
  ar: عمر بن محمد العقيلي
  en: Umar ibn Muhammad al-Aqili
  translit: ʻUmar ibn Muḥammad al-ʻAqīlī
died: 576
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عمر بن محمد بن عمر
  kunya:
    - أبو حفص
  laqab:
    - شرف الدين
  nisba:
    - الأنصاري
    - البخاري
sources:
  - work: kahhala
    at: 7/316
    for:
      - name
      - died
  - work: hadiyya
    at: 1/784
    for:
      - name
      - died
review:
  status: model-labelled
