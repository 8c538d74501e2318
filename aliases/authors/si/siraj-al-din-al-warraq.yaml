id: siraj-al-din-al-warraq
name:
  ar: سراج الدين الوراق
  en: Siraj al-Din al-Warraq
died: 695
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  known-as:
    - السراج الوراق
  full:
    - عمر بن محمد بن الحسن
  laqab:
    - سراج الدين
sources:
  - work: kahhala
    at: 7/309
    for:
      - name
      - died
  - work: hadiyya
    at: 1/787
    for:
      - name
      - died
review:
  status: model-labelled
