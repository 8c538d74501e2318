id: husam-al-din-al-akhsikathi
name:
  ar: حسام الدين الأخسيكثي
  en: Husam al-Din al-Akhsikathi
died: 644
prominence: 2
school: hanafi
aliases:
  known-as:
    - الأخسيكثي
  full:
    - محمد بن محمد بن عمر
  laqab:
    - حسام الدين
  nisba:
    - الأخسيكثي
    - الحنفي
ids:
  tdv: ahsikesi
sources:
  - work: kahhala
    at: 11/253
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/123
    for:
      - name
      - died
      - school
  - work: tdv
    at: ahsikesi
    for:
      - died
review:
  status: model-labelled
