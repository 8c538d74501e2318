id: abd-allah-ibn-muhammad-ibn-mughith
name:
  ar: عبد الله بن محمد بن مغيث
  en: Abd Allah ibn Muhammad ibn Mughith
born: 285
died: 352
prominence: 1
fields:
  - litterateur
regions:
  - andalus
aliases:
  kunya:
    - أبو محمد
  nisba:
    - الأنصاري
    - القرطبي
sources:
  - work: kahhala
    at: 6/141
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/446
    for:
      - name
      - born
      - died
review:
  status: model-labelled
