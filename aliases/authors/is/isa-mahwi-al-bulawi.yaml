id: isa-mahwi-al-bulawi
name:
  ar: عيسى محوي البولوي
  en: Isa Mahwi al-Bulawi
died: 1127
prominence: 1
fields:
  - preacher
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - عيسى بن علي بن حسن بن مزيد بن يوسف
  nisba:
    - البولوي
sources:
  - work: kahhala
    at: 8/29
    for:
      - name
      - died
  - work: hadiyya
    at: 1/811
    for:
      - name
      - died
review:
  status: model-labelled
