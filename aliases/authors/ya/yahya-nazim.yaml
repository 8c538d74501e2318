id: yahya-nazim
name:
  ar: يحيى نظيم
  en: Yahya Nazim
  translit: Yaḥyá Naẓīm
died: 1139
prominence: 2
fields:
  - poet
  - musician
regions:
  - anatolia
ids:
  tdv: nazim--divan-sairi
sources:
  - work: hadiyya
    at: 2/534
    for:
      - name
      - died
  - work: tdv
    at: nazim--divan-sairi
    for:
      - name
      - died
review:
  status: model-labelled
