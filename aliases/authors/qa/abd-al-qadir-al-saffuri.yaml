id: abd-al-qadir-al-saffuri
name:
  ar: عبد القادر الصفوري
  en: Abd al-Qadir al-Saffuri
  translit: ʻAbd al-Qādir al-Ṣaffūrī
died: 1081
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - عبد القادر بن مصطفى
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 5/307
    for:
      - name
      - died
  - work: hadiyya
    at: 1/602
    for:
      - name
      - died
review:
  status: model-labelled
