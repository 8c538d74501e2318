id: shumaym-al-hilli
name:
  ar: شميم الحلي
  en: Shumaym al-Hilli
  translit: Shumaym al-Ḥillī
died: 601
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - iraq
aliases:
  full:
    - علي بن الحسن بن عنتر
  kunya:
    - أبو الحسن
  laqab:
    - مهذب الدين
sources:
  - work: kahhala
    at: 7/67
    for:
      - name
      - died
  - work: hadiyya
    at: 1/703
    for:
      - name
      - died
review:
  status: model-labelled
