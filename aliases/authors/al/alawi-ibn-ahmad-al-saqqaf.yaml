id: alawi-ibn-ahmad-al-saqqaf
name:
  ar: علوي بن أحمد السقاف
  en: Alawi ibn Ahmad al-Saqqaf
  translit: ʻAlawī ibn Aḥmad al-Saqqāf
born: 1255
died: 1335
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - علوي بن أحمد بن عبد الرحمن
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 6/295
    for:
      - name
      - born
      - died
review:
  status: model-labelled
