id: muhammad-ibn-abd-allah-al-jarawani
name:
  ar: محمد بن عبد الله الجرواني
  en: Muhammad ibn Abd Allah al-Jarawani
died: after 788
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الله بن عبد المنعم
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 10/225
    for:
      - name
    says:
      died: alive in 788
review:
  status: model-labelled
