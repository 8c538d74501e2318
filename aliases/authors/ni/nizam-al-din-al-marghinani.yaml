id: nizam-al-din-al-marghinani
name:
  ar: نظام الدين المرغيناني
  en: Nizam al-Din al-Marghinani
died: after 600
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عمر بن علي بن أبي بكر بن عبد الجليل
  nisba:
    - الفرغاني
    - المرغيناني
sources:
  - work: kahhala
    at: 7/298
    for:
      - name
      - died
  - work: hadiyya
    at: 1/785
    for:
      - name
      - died
review:
  status: model-labelled
