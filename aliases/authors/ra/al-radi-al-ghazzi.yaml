id: al-radi-al-ghazzi
name:
  ar: الرضي الغزي
  en: al-Radi al-Ghazzi
died: 864
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن أحمد بن عبد الله
  kunya:
    - أبو البركات
  laqab:
    - رضي الدين
  nisba:
    - العامري
ids:
  shamela: 2938
  openiti: 0864RadiDinGhazzi
sources:
  - work: kahhala
    at: 8/279
    for:
      - died
  - work: hadiyya
    at: 2/202
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
