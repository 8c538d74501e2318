id: burhan-al-din-sibt-ibn-al-ajami
name:
  ar: برهان الدين سبط ابن العجمي
  en: Burhan al-Din Sibt Ibn al-Ajami
born: 753
died: 841
prominence: 2
school: shafii
regions:
  - syria
aliases:
  known-as:
    - البرهان الحلبي
    - سبط ابن العجمي
  full:
    - إبراهيم بن محمد بن خليل
  kunya:
    - أبو الوفاء
  nisba:
    - الحلبي
    - الطرابلسي
ids:
  shamela: 361
  openiti: 0841BurhanDinSibtIbnCajami
  tdv: sibt-ibnul-acemi
sources:
  - work: kahhala
    at: 1/92
    for:
      - born
      - died
  - work: hadiyya
    at: 1/19
    for:
      - name
      - died
  - work: tdv
    at: sibt-ibnul-acemi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
