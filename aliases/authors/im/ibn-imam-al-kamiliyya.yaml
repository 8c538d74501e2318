id: ibn-imam-al-kamiliyya
name:
  ar: ابن إمام الكاملية
  en: Ibn Imam al-Kamiliyya
died: 874
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن محمد بن عبد الرحمن
  laqab:
    - كمال الدين
ids:
  shamela: 2890
  openiti: 0874IbnImamKamiliyya
sources:
  - work: kahhala
    at: 11/231
    for:
      - name
      - school
    says:
      died: 864
  - work: hadiyya
    at: 2/206
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
