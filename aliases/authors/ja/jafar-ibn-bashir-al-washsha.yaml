id: jafar-ibn-bashir-al-washsha
name:
  ar: جعفر بن بشير الوشاء
  en: Ja'far ibn Bashir al-Washsha
died: 208
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - جعفر بن بشير
  nisba:
    - البجلي
sources:
  - work: kahhala
    at: 3/135
    for:
      - name
      - died
review:
  status: model-labelled
