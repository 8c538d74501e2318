id: abd-al-rahman-al-murshidi
name:
  ar: عبد الرحمن المرشدي
  en: Abd al-Rahman al-Murshidi
  translit: ʻAbd al-Raḥmān al-Murshidī
born: 975
died: 1037
prominence: 2
school: hanafi
fields:
  - jurist
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - عبد الرحمن بن عيسى بن مرشد
  kunya:
    - أبو الوجاهة
  nisba:
    - العمري
sources:
  - work: kahhala
    at: 5/164
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/548
    for:
      - name
      - died
review:
  status: model-labelled
