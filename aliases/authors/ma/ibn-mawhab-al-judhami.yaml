id: ibn-mawhab-al-judhami
name:
  ar: ابن موهب الجذامي
  en: Ibn Mawhab al-Judhami
born: 441
died: 532
prominence: 1
school: maliki
fields:
  - exegete
regions:
  - andalus
aliases:
  full:
    - علي بن عبد الله بن محمد بن سعيد
  kunya:
    - أبو الحسن
  nisba:
    - الجذامي
    - الأندلسي
sources:
  - work: kahhala
    at: 7/140
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/696
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
