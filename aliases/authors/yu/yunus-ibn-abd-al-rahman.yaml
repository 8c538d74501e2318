id: yunus-ibn-abd-al-rahman
name:
  ar: يونس بن عبد الرحمن
  en: Yunus ibn Abd al-Rahman
  translit: Yūnus ibn ʻAbd al-Raḥmān
died: 208
prominence: 2
tradition: twelver
fields:
  - jurist
  - traditionist
regions:
  - iraq
aliases:
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 13/348
    for:
      - name
      - died
  - work: hadiyya
    at: 2/572
    for:
      - name
      - died
review:
  status: model-labelled
