id: qanii-al-tusi
name:
  ar: قانعي الطوسي
  en: Qani'i al-Tusi
  translit: Qāniʻī al-Ṭūsī
died: after 672
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - أحمد بن محمود
  laqab:
    - بهاء الدين
ids:
  tdv: kanii-i-tusi
sources:
  - work: tdv
    at: kanii-i-tusi
    for:
      - name
review:
  status: model-labelled
