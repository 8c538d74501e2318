id: khalil-al-isirdi
name:
  ar: خليل الإسعردي
  en: Khalil al-Is'irdi
  translit: Khalīl al-Isʻirdī
born: 1167
died: 1259
prominence: 2
school: shafii
aliases:
  full:
    - خليل بن حسين
  nisba:
    - العمري
    - الكردي
sources:
  - work: kahhala
    at: 4/117
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/357
    for:
      - name
      - born
      - died
review:
  status: model-labelled
