id: musa-ibn-harun-al-hammal
name:
  ar: موسى بن هارون الحمال
  en: Musa ibn Harun al-Hammal
  translit: Mūsá ibn Hārūn al-Ḥammāl
born: 214
died: 294
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - موسى بن هارون بن عبد الله
  kunya:
    - أبو عمران
  nisba:
    - البزاز
    - البغدادي
ids:
  openiti: 0294IbnHarunBazzaz
sources:
  - work: kahhala
    at: 13/49
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/478
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0294IbnHarunBazzaz
    for:
      - name
      - died
review:
  status: model-labelled
