id: ibn-sahl-al-ahwal
name:
  ar: ابن سهل الأحول
  en: Ibn Sahl al-Ahwal
  translit: Ibn Sahl al-Aḥwal
died: 270
prominence: 1
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن عبد الكريم
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 2/120
    for:
      - name
      - died
  - work: hadiyya
    at: 1/51
    for:
      - name
      - died
review:
  status: model-labelled
