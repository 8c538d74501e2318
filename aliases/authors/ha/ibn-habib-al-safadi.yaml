id: ibn-habib-al-safadi
name:
  ar: ابن حبيب الصفدي
  en: Ibn Habib al-Safadi
  translit: Ibn Ḥabīb al-Ṣafadī
died: 915
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - palestine
aliases:
  full:
    - عبد القادر بن محمد بن عمر
sources:
  - work: kahhala
    at: 5/300
    for:
      - name
      - died
  - work: hadiyya
    at: 1/598
    for:
      - name
      - died
  - work: fihrist
    at: person_21931835
    for:
      - name
review:
  status: model-labelled
