id: yunus-ibn-abd-allah-ibn-mughith
name:
  ar: يونس بن عبد الله بن مغيث
  en: Yunus ibn Abd Allah ibn Mughith
  translit: Yūnus ibn ʻAbd Allāh ibn Mughīth
born: 338
died: 429
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن الصفار
  full:
    - يونس بن عبد الله بن محمد بن مغيث
  kunya:
    - أبو الوليد
  nisba:
    - القرطبي
ids:
  tdv: ibnus-saffar-ebul-velid
sources:
  - work: kahhala
    at: 13/348
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/572
    for:
      - name
      - born
    says:
      died: 449
  - work: tdv
    at: ibnus-saffar-ebul-velid
    for:
      - name
      - died
review:
  status: model-labelled
