id: abd-al-qadir-ibn-yusuf-ibn-al-naqib
name:
  ar: عبد القادر بن يوسف ابن النقيب
  en: Abd al-Qadir ibn Yusuf Ibn al-Naqib
  translit: ʻAbd al-Qādir ibn Yūsuf Ibn al-Naqīb
died: 1107
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - عبد القادر بن يوسف
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 5/308
    for:
      - name
      - died
  - work: hadiyya
    at: 1/603
    for:
      - name
      - died
  - work: fihrist
    at: person_46637470
    for:
      - name
review:
  status: model-labelled
