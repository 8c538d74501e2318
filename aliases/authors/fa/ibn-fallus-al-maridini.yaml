id: ibn-fallus-al-maridini
name:
  ar: ابن فلوس المارديني
  en: Ibn Fallus al-Maridini
  translit: Ibn Fallūs al-Māridīnī
died: 7th century
prominence: 2
school: hanafi
fields:
  - mathematician
  - jurist
aliases:
  full:
    - إسماعيل بن إبراهيم بن غازي
  kunya:
    - أبو الطاهر
  laqab:
    - شمس الدين
  nisba:
    - النميري
ids:
  tdv: mardini-ismail-b-ibrahim
sources:
  - work: kahhala
    at: 2/255
    for:
      - name
    says:
      died: 630
  - work: hadiyya
    at: 1/212
    for:
      - name
    says:
      died: 637
  - work: tdv
    at: mardini-ismail-b-ibrahim
    for:
      - name
review:
  status: model-labelled
