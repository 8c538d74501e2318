id: muhammad-husayn-al-khatun-abadi
name:
  ar: محمد حسين الخاتون آبادي
  en: Muhammad Husayn al-Khatun Abadi
died: 1151
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - محمد حسين بن محمد صالح بن عبد الواسع
  nisba:
    - الحسيني
    - الأصبهاني
sources:
  - work: kahhala
    at: 4/52
    for:
      - name
  - work: hadiyya
    at: 1/324
    for:
      - name
      - died
review:
  status: model-labelled
