id: yahya-ibn-ali-al-munajjim
name:
  ar: يحيى بن علي المنجم
  en: Yahya ibn Ali al-Munajjim
  translit: Yaḥyá ibn ʻAlī al-Munajjim
born: 241
died: 300
prominence: 2
fields:
  - litterateur
  - musician
regions:
  - iraq
aliases:
  known-as:
    - ابن المنجم
  full:
    - يحيى بن علي بن يحيى
  kunya:
    - أبو أحمد
ids:
  tdv: ibnul-muneccim
sources:
  - work: kahhala
    at: 13/215
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-muneccim
    for:
      - name
      - died
review:
  status: model-labelled
