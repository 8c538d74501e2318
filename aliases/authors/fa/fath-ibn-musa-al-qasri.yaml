id: fath-ibn-musa-al-qasri
name:
  ar: فتح بن موسى القصري
  en: Fath ibn Musa al-Qasri
born: 588
died: 663
prominence: 1
school: shafii
fields:
  - jurist
  - poet
regions:
  - andalus
  - egypt
aliases:
  full:
    - فتح بن موسى بن حماد بن عبد الله بن علي
  kunya:
    - أبو نصر
  laqab:
    - نجم الدين
  nisba:
    - الأموي
    - الجزيري
    - الخضراوي
    - القصري
sources:
  - work: kahhala
    at: 8/50
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/814
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
