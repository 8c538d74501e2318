id: ahmad-ibn-yusuf-zabara
name:
  ar: أحمد بن يوسف زبارة
  en: Ahmad ibn Yusuf Zabara
born: 1166
died: 1252
prominence: 1
school: zaydi
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - أحمد بن يوسف بن الحسين بن أحمد بن صلاح
sources:
  - work: kahhala
    at: 2/210
    for:
      - name
      - born
      - died
review:
  status: model-labelled
