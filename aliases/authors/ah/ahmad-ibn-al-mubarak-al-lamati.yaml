id: ahmad-ibn-al-mubarak-al-lamati
name:
  ar: أحمد بن المبارك اللمطي
  en: Ahmad ibn al-Mubarak al-Lamati
born: 1090
died: 1156
prominence: 2
school: maliki
aliases:
  full:
    - أحمد بن مبارك بن محمد
  kunya:
    - أبو العباس
  nisba:
    - اللمطي
    - السجلماسي
    - المالكي
sources:
  - work: kahhala
    at: 2/56
    for:
      - name
      - born
      - school
    says:
      died: 1155
  - work: hadiyya
    at: 1/174
    for:
      - name
      - died
      - school
review:
  status: model-labelled
