id: fakhr-al-islam-al-bazdawi
name:
  ar: فخر الإسلام البزدوي
  en: Fakhr al-Islam al-Bazdawi
  translit: Fakhr al-Islām al-Bazdawī
born: about 400
died: 482
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - central-asia
aliases:
  known-as:
    - البزدوي
    - Pazdawi
  full:
    - علي بن محمد بن الحسين
  kunya:
    - أبو الحسن
    - أبو العسر
  laqab:
    - فخر الإسلام
  nisba:
    - البزدوي
    - الحنفي
ids:
  shamela: 1412
  openiti: 0482IbnMuhammadBazdawi
  tdv: pezdevi-ebul-usr
note: Hanafi legal theorist, elder brother of the theologian Abu al-Yusr al-Bazdawi.
sources:
  - work: kahhala
    at: 7/192
    for:
      - name
      - died
    says:
      born: 400
  - work: hadiyya
    at: 1/693
    for:
      - name
      - died
      - school
    says:
      born: 400
  - work: tdv
    at: pezdevi-ebul-usr
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
