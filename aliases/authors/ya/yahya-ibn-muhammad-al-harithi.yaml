id: yahya-ibn-muhammad-al-harithi
name:
  ar: يحيى بن محمد الحارثي
  en: Yahya ibn Muhammad al-Harithi
  translit: Yaḥyá ibn Muḥammad al-Ḥārithī
died: 752
prominence: 1
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - يحيى بن محمد بن أحمد
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 13/221
    for:
      - name
      - died
  - work: hadiyya
    at: 2/527
    for:
      - name
      - died
review:
  status: model-labelled
