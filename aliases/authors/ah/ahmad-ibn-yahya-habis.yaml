id: ahmad-ibn-yahya-habis
name:
  ar: أحمد بن يحيى حابس
  en: Ahmad ibn Yahya Habis
  translit: Aḥmad ibn Yaḥyá Ḥābis
died: 1061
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
    - أحمد بن يحيى
  nisba:
    - الصعدي
ids:
  openiti: 1061AhmadHabisYamani
sources:
  - work: kahhala
    at: 2/202
    for:
      - name
      - died
  - work: hadiyya
    at: 1/159
    for:
      - name
      - died
  - work: openiti
    at: 1061AhmadHabisYamani
    for:
      - name
      - died
review:
  status: model-labelled
