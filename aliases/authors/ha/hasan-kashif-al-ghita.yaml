id: hasan-kashif-al-ghita
name:
  ar: حسن كاشف الغطاء
  en: Hasan Kashif al-Ghita
  translit: Ḥasan Kāshif al-Ghiṭāʼ
born: 1201
died: 1262
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - حسن بن جعفر بن خضر
  nisba:
    - النجفي
sources:
  - work: kahhala
    at: 3/212
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/302
    for:
      - name
      - died
review:
  status: model-labelled
