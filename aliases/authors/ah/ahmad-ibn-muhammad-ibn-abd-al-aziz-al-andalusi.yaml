id: ahmad-ibn-muhammad-ibn-abd-al-aziz-al-andalusi
name:
  ar: أحمد بن محمد بن عبد العزيز الأندلسي
  en: Ahmad ibn Muhammad ibn Abd al-Aziz al-Andalusi
died: after 1038
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - أحمد بن محمد بن عبد العزيز
  nisba:
    - الأندلسي
sources:
  - work: kahhala
    at: 2/119
    for:
      - name
    says:
      died: alive in 1038
  - work: hadiyya
    at: 1/157
    for:
      - name
review:
  status: model-labelled
