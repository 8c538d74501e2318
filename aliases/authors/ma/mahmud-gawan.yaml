id: mahmud-gawan
name:
  ar: محمود گاوان
  en: Mahmud Gawan
  translit: Maḥmūd Gāwān
died: 886
prominence: 2
fields:
  - statesman
  - litterateur
regions:
  - south-asia
aliases:
  known-as:
    - خواجه جهان
  full:
    - محمود بن محمد
  laqab:
    - عماد الدين
  nisba:
    - الكيلاني
ids:
  tdv: mahmud-i-gavan
sources:
  - work: hadiyya
    at: 2/411
    for:
      - name
    says:
      died: 887
  - work: tdv
    at: mahmud-i-gavan
    for:
      - name
      - died
  - work: fihrist
    at: person_48984328
    for:
      - name
  - work: fihrist
    at: person_306081118
    for:
      - name
review:
  status: model-labelled
