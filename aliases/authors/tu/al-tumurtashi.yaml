id: al-tumurtashi
name:
  ar: الخطيب التمرتاشي
  en: al-Khatib al-Tumurtashi
died: about 1004
prominence: 2
school: hanafi
aliases:
  known-as:
    - التمرتاشي
  full:
    - محمد بن عبد الله بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - التمرتاشي
    - الغزي
    - الحنفي
ids:
  shamela: 1217
  openiti: 1004ShamsDinTumurtashi
  tdv: timurtasi-muhammed-b-abdullah
sources:
  - work: kahhala
    at: 10/196
    for:
      - name
      - school
    says:
      died: 1004
  - work: hadiyya
    at: 2/262
    for:
      - name
      - school
    says:
      died: 1004
  - work: tdv
    at: timurtasi-muhammed-b-abdullah
    for:
      - name
review:
  status: model-labelled
