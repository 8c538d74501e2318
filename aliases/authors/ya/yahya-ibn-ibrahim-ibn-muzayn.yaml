id: yahya-ibn-ibrahim-ibn-muzayn
name:
  ar: يحيى بن إبراهيم بن مزين
  en: Yahya ibn Ibrahim ibn Muzayn
  translit: Yaḥyá ibn Ibrāhīm ibn Muzayn
died: 259 or 260
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن مزين
  kunya:
    - أبو زكريا
  nisba:
    - القرطبي
ids:
  tdv: yahya-b-ibrahim
sources:
  - work: kahhala
    at: 13/182
    for:
      - name
    says:
      died: 260
  - work: hadiyya
    at: 2/516
    for:
      - name
    says:
      died: 259
  - work: tdv
    at: yahya-b-ibrahim
    for:
      - name
    says:
      died: 259
review:
  status: model-labelled
