id: abd-allah-al-najri
name:
  ar: عبد الله النجري
  en: Abd Allah al-Najri
born: 825
died: 877
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - jurist
  - theologian
regions:
  - yemen
aliases:
  full:
    - عبد الله بن محمد بن أبي القاسم بن علي بن ثامر
  nisba:
    - العبسي
    - العكي
sources:
  - work: kahhala
    at: 6/137
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/469
    for:
      - name
      - died
review:
  status: model-labelled
