id: al-hadi-izz-al-din-ibn-al-hasan
name:
  ar: الهادي عز الدين بن الحسن
  en: al-Hadi Izz al-Din ibn al-Hasan
born: 845
died: 900
prominence: 2
school: zaydi
tradition: zaydi
fields:
  - theologian
  - jurist
  - statesman
regions:
  - yemen
aliases:
  full:
    - عز الدين بن الحسن بن علي بن المؤيد
  nisba:
    - اليمني
sources:
  - work: kahhala
    at: 6/280
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/663
    for:
      - name
      - born
      - died
review:
  status: model-labelled
