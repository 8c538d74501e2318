id: ahmad-al-sujai
name:
  ar: أحمد السجاعي
  en: Ahmad al-Suja'i
  translit: Aḥmad al-Sujāʻī
died: 1197
prominence: 2
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد بن محمد
  laqab:
    - شهاب الدين
ids:
  tdv: sucai
sources:
  - work: kahhala
    at: 1/154
    for:
      - name
      - died
  - work: hadiyya
    at: 1/179
    for:
      - name
      - died
  - work: tdv
    at: sucai
    for:
      - name
      - died
  - work: fihrist
    at: person_314817434
    for:
      - name
review:
  status: model-labelled
