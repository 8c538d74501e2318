id: ibn-al-sitt
name:
  ar: ابن الست
  en: Ibn al-Sitt
  translit: Ibn al-Sitt
died: 1199 or 1198
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد ربه بن علي
  nisba:
    - العزيزي
sources:
  - work: kahhala
    at: 10/132
    for:
      - name
    says:
      died: 1198
  - work: hadiyya
    at: 2/344
    for:
      - name
    says:
      died: 1199
review:
  status: model-labelled
