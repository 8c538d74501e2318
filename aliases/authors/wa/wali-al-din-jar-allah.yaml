id: wali-al-din-jar-allah
name:
  ar: ولي الدين جار الله
  en: Wali al-Din Jar Allah
  translit: Walī al-Dīn Jār Allāh
died: 1151
prominence: 2
school: hanafi
fields:
  - jurist
  - logician
regions:
  - anatolia
aliases:
  full:
    - ولي الدين بن مصطفى
  kunya:
    - أبو عبد الله
  nisba:
    - الرومي
  regional:
    - Veliyyüddin Cârullah
ids:
  tdv: veliyyuddin-carullah
sources:
  - work: kahhala
    at: 13/168
    for:
      - name
      - died
  - work: hadiyya
    at: 2/501
    for:
      - name
      - died
  - work: tdv
    at: veliyyuddin-carullah
    for:
      - name
      - died
review:
  status: model-labelled
