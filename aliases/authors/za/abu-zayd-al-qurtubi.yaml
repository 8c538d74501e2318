id: abu-zayd-al-qurtubi
name:
  ar: أبو زيد القرطبي
  en: Abu Zayd al-Qurtubi
  translit: Abū Zayd al-Qurṭubī
died: 259
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن إبراهيم بن عيسى
sources:
  - work: kahhala
    at: 5/113
    for:
      - name
      - died
  - work: hadiyya
    at: 1/512
    for:
      - name
      - died
review:
  status: model-labelled
