id: adib-sabir
name:
  ar: أديب صابر
  en: Adib Sabir
  translit: Adīb Ṣābir
died: about 546
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  laqab:
    - شهاب الدين
  nisba:
    - الترمذي
ids:
  tdv: edib-sabir
sources:
  - work: hadiyya
    at: 1/84
    for:
      - name
    says:
      died: 546
  - work: tdv
    at: edib-sabir
    for:
      - name
review:
  status: model-labelled
