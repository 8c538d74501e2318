id: hasan-ibn-abd-allah-al-samarqandi
name:
  ar: حسن بن عبد الله السمرقندي
  en: Hasan ibn Abd Allah al-Samarqandi
died: after 953
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - حسن بن عبد الله
  nisba:
    - المكي
    - المدني
sources:
  - work: kahhala
    at: 3/239
    for:
      - name
    says:
      died: alive in 953
  - work: hadiyya
    at: 1/290
    for:
      - name
review:
  status: model-labelled
