id: ibn-khatib-darayya
name:
  ar: ابن خطيب داريا
  en: Ibn Khatib Darayya
born: 745
died: 810 or 811
prominence: 2
school: shafii
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن سليمان بن يعقوب بن علي
  laqab:
    - جلال الدين
  nisba:
    - الأنصاري
    - الدمشقي
sources:
  - work: kahhala
    at: 8/266
    for:
      - name
      - born
      - school
    says:
      died: 811
  - work: hadiyya
    at: 2/179
    for:
      - name
    says:
      died: 810
review:
  status: model-labelled
