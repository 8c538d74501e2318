id: mustafa-al-safawi-al-qalawi
name:
  ar: مصطفى الصفوي القلعاوي
  en: Mustafa al-Safawi al-Qal'awi
  translit: Muṣṭafá al-Ṣafawī al-Qalʻāwī
born: 1158
died: 1230
prominence: 1
school: shafii
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - مصطفى بن محمد بن يوسف بن عبد الرحمن
sources:
  - work: kahhala
    at: 12/285
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/455
    for:
      - name
      - died
review:
  status: model-labelled
