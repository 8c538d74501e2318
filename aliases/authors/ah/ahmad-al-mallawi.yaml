id: ahmad-al-mallawi
name:
  ar: أحمد الملوي
  en: Ahmad al-Mallawi
  translit: Aḥmad al-Mallawī
born: 1088
died: 1181
prominence: 2
school: shafii
fields:
  - logician
  - theologian
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد الفتاح بن يوسف
  laqab:
    - شهاب الدين
  nisba:
    - المجيري
sources:
  - work: kahhala
    at: 1/278
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/178
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90077139
    for:
      - name
review:
  status: model-labelled
