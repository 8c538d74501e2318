id: al-mubarak-ibn-kamil-al-khaffaf
name:
  ar: المبارك بن كامل الخفاف
  en: al-Mubarak ibn Kamil al-Khaffaf
  translit: al-Mubārak ibn Kāmil al-Khaffāf
died: 543
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - المبارك بن كامل
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 8/173
    for:
      - name
      - died
  - work: hadiyya
    at: 2/2
    for:
      - name
      - died
review:
  status: model-labelled
