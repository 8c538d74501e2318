id: abu-hafs-ibn-al-zayyat
name:
  ar: أبو حفص ابن الزيات
  en: Abu Hafs Ibn al-Zayyat
  translit: Abū Ḥafṣ Ibn al-Zayyāt
born: 286
died: 375
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عمر بن محمد بن علي
  nisba:
    - البغدادي
ids:
  openiti: 0375AbuHafsZayyat
sources:
  - work: kahhala
    at: 7/314
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/781
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0375AbuHafsZayyat
    for:
      - name
      - died
review:
  status: model-labelled
