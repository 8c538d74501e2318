id: jamal-al-din-ibn-tawus
name:
  ar: جمال الدين ابن طاووس
  en: Jamal al-Din Ibn Tawus
  translit: Jamāl al-Dīn Ibn Ṭāwūs
died: 673
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن طاووس
  full:
    - أحمد بن موسى بن جعفر
  kunya:
    - أبو الفضائل
  nisba:
    - الحلي
ids:
  openiti: 0677JamalDinAhmadAlTawus
sources:
  - work: kahhala
    at: 2/187
    for:
      - name
      - died
  - work: hadiyya
    at: 1/97
    for:
      - name
      - died
  - work: openiti
    at: 0677JamalDinAhmadAlTawus
    for:
      - name
review:
  status: model-labelled
