id: ahmad-ibn-mayub
name:
  ar: أحمد بن معيوب
  en: Ahmad ibn Ma'yub
died: 1022
prominence: 1
fields:
  - astronomer
regions:
  - morocco
aliases:
  full:
    - أحمد بن قاسم
  nisba:
    - الأندلسي
    - المراكشي
sources:
  - work: kahhala
    at: 2/50
    for:
      - name
      - died
review:
  status: model-labelled
