id: nizam-al-din-al-tahanaysari
name:
  ar: نظام الدين التهانيسري
  en: Nizam al-Din al-Tahanaysari
  translit: Niẓām al-Dīn al-Tahānaysarī
died: 1036
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - نظام الدين بن عبد الشكور
  nisba:
    - البلخي
sources:
  - work: kahhala
    at: 13/102
    for:
      - name
      - died
  - work: hadiyya
    at: 2/495
    for:
      - name
      - died
  - work: fihrist
    at: person_f3194
    for:
      - name
review:
  status: model-labelled
