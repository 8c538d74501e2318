id: muhammad-dhihni-afandi
name:
  ar: محمد ذهني أفندي
  en: Muhammad Dhihni Afandi
  translit: Muḥammad Dhihnī Afandī
born: 1262
died: 1332
prominence: 2
school: hanafi
fields:
  - jurist
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - محمد ذهني بن محمد رشيد
  nisba:
    - الإستانبولي
  regional:
    - Mehmed Zihni Efendi
ids:
  tdv: mehmed-zihni-efendi
sources:
  - work: kahhala
    at: 9/303
    for:
      - name
      - born
    says:
      died: 1329
  - work: hadiyya
    at: 2/400
    for:
      - name
      - born
    says:
      died: 1329
  - work: tdv
    at: mehmed-zihni-efendi
    for:
      - name
review:
  status: model-labelled
