id: tahir-ibn-al-hasan-ibn-habib
name:
  ar: طاهر بن الحسن ابن حبيب
  en: Tahir ibn al-Hasan Ibn Habib
  translit: Ṭāhir ibn al-Ḥasan Ibn Ḥabīb
died: 808
prominence: 2
school: hanafi
fields:
  - litterateur
regions:
  - syria
  - egypt
aliases:
  full:
    - طاهر بن الحسن بن عمر
  kunya:
    - أبو العز
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 5/34
    for:
      - name
      - died
  - work: hadiyya
    at: 1/431
    for:
      - name
      - died
review:
  status: model-labelled
