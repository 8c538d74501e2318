id: al-shawwa-al-halabi
name:
  ar: الشواء الحلبي
  en: al-Shawwa al-Halabi
born: 562
died: 635
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - يوسف بن إسماعيل بن علي بن أحمد بن الحسين
  kunya:
    - أبو المحاسن
  laqab:
    - شهاب الدين
  nisba:
    - الكوفي
    - الحلبي
sources:
  - work: kahhala
    at: 13/275
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/554
    for:
      - name
      - born
      - died
review:
  status: model-labelled
