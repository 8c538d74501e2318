id: yunus-ibn-habib
name:
  ar: يونس بن حبيب
  en: Yunus ibn Habib
  translit: Yūnus ibn Ḥabīb
died: 182
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  known-as:
    - يونس النحوي
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الضبي
    - البصري
ids:
  tdv: yunus-b-habib
sources:
  - work: kahhala
    at: 13/347
    for:
      - name
      - died
  - work: hadiyya
    at: 2/571
    for:
      - name
    says:
      died: 183
  - work: tdv
    at: yunus-b-habib
    for:
      - name
      - died
review:
  status: model-labelled
