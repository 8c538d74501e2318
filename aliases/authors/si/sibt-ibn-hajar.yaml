id: sibt-ibn-hajar
name:
  ar: سبط ابن حجر
  en: Sibt Ibn Hajar
  translit: Sibṭ Ibn Ḥajar
born: 828
died: 899
prominence: 2
school: shafii
fields:
  - traditionist
  - historian
regions:
  - egypt
aliases:
  known-as:
    - ابن شاهين
  full:
    - يوسف بن شاهين
  kunya:
    - أبو المحاسن
  laqab:
    - جمال الدين
  nisba:
    - الكركي
sources:
  - work: kahhala
    at: 13/304
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/563
    for:
      - name
      - born
      - died
review:
  status: model-labelled
