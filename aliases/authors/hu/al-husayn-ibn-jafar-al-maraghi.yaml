id: al-husayn-ibn-jafar-al-maraghi
name:
  ar: الحسين بن جعفر المراغي
  en: al-Husayn ibn Ja'far al-Maraghi
  translit: al-Ḥusayn ibn Jaʻfar al-Marāghī
died: after 389
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - الحسين بن جعفر
sources:
  - work: kahhala
    at: 3/318
    for:
      - name
    says:
      died: alive in 389
  - work: hadiyya
    at: 1/306
    for:
      - name
      - died
review:
  status: model-labelled
