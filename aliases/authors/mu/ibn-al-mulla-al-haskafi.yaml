id: ibn-al-mulla-al-haskafi
name:
  ar: ابن الملا الحصكفي
  en: Ibn al-Mulla al-Haskafi
  translit: Ibn al-Mullā al-Ḥaṣkafī
born: 937
died: 1003
prominence: 2
school: shafii
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - أحمد بن محمد بن علي
  laqab:
    - شهاب الدين
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 2/133
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/151
    for:
      - name
      - born
      - died
review:
  status: model-labelled
