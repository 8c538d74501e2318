id: ahmad-ibn-abbad-al-khawwas
name:
  ar: أحمد بن عباد الخواص
  en: Ahmad ibn Abbad al-Khawwas
  translit: Aḥmad ibn ʻAbbād al-Khawwāṣ
died: 858
prominence: 2
school: shafii
fields:
  - philologist
regions:
  - egypt
aliases:
  full:
    - أحمد بن عباد بن شعيب
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القنائي
sources:
  - work: kahhala
    at: 1/259
    for:
      - name
      - died
  - work: hadiyya
    at: 1/131
    for:
      - name
      - died
  - work: fihrist
    at: person_46986778
    for:
      - name
  - work: fihrist
    at: person_76203550
    for:
      - name
review:
  status: model-labelled
