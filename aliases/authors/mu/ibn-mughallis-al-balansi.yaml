id: ibn-mughallis-al-balansi
name:
  ar: ابن مغلس البلنسي
  en: Ibn Mughallis al-Balansi
died: 427
prominence: 1
fields:
  - philologist
  - poet
regions:
  - andalus
  - egypt
aliases:
  full:
    - عبد العزيز بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - القيسي
    - الأندلسي
    - البلنسي
sources:
  - work: kahhala
    at: 5/241
    for:
      - name
      - died
  - work: hadiyya
    at: 1/577
    for:
      - name
      - died
review:
  status: model-labelled
