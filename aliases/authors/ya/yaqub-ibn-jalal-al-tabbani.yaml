id: yaqub-ibn-jalal-al-tabbani
name:
  ar: يعقوب بن جلال التباني
  en: Ya'qub ibn Jalal al-Tabbani
born: 760
died: 827
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - يعقوب بن جلال بن أحمد
  laqab:
    - شرف الدين
  nisba:
    - الرومي
    - القاهري
sources:
  - work: kahhala
    at: 13/247
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/546
    for:
      - name
      - died
      - school
review:
  status: model-labelled
