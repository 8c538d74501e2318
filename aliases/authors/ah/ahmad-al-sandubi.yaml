id: ahmad-al-sandubi
name:
  ar: أحمد السندوبي
  en: Ahmad al-Sandubi
  translit: Aḥmad al-Sandūbī
died: 1097
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  laqab:
    - شهاب الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 2/8
    for:
      - name
      - died
  - work: hadiyya
    at: 1/164
    for:
      - name
      - died
  - work: fihrist
    at: person_71211249
    for:
      - name
review:
  status: model-labelled
