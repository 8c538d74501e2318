id: yusuf-al-kharrati
name:
  ar: يوسف الخراطي
  en: Yusuf al-Kharrati
died: after 752
prominence: 1
school: hanafi
fields:
  - legal-theorist
aliases:
  laqab:
    - جمال الدين
  nisba:
    - العنقري
    - الخراطي
sources:
  - work: kahhala
    at: 13/325
    for:
      - name
    says:
      died: alive in 752
  - work: hadiyya
    at: 2/557
    for:
      - name
      - school
review:
  status: model-labelled
