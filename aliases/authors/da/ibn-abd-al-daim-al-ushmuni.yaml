id: ibn-abd-al-daim-al-ushmuni
name:
  ar: ابن عبد الدائم الأشموني
  en: Ibn Abd al-Da'im al-Ushmuni
  translit: Ibn ʻAbd al-Dāʼim al-Ushmūnī
died: 881
prominence: 1
school: maliki
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن عبد الدائم
  laqab:
    - شمس الدين
sources:
  - work: kahhala
    at: 8/273
    for:
      - name
      - died
  - work: hadiyya
    at: 2/210
    for:
      - name
      - died
review:
  status: model-labelled
