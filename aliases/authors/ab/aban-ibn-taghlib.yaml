id: aban-ibn-taghlib
name:
  ar: أبان بن تغلب
  en: Aban ibn Taghlib
  translit: Abān ibn Taghlib
died: 141
prominence: 2
fields:
  - reciter
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أبان بن تغلب بن رباح
  kunya:
    - أبو سعيد
  nisba:
    - البكري
    - الكوفي
sources:
  - work: kahhala
    at: 1/1
    for:
      - name
      - died
  - work: hadiyya
    at: 1/1
    for:
      - name
      - died
review:
  status: model-labelled
