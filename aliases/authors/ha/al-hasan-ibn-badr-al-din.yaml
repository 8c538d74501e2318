id: al-hasan-ibn-badr-al-din
name:
  ar: الحسن بن بدر الدين
  en: al-Hasan ibn Badr al-Din
died: 670
prominence: 2
tradition: zaydi
fields:
  - theologian
  - statesman
regions:
  - yemen
aliases:
  full:
    - حسن بن محمد بن أحمد بن يحيى
  laqab:
    - المنصور بالله
  nisba:
    - العلوي
    - الزيدي
    - اليمني
sources:
  - work: kahhala
    at: 3/275
    for:
      - name
      - died
  - work: hadiyya
    at: 1/281
    for:
      - name
      - died
review:
  status: model-labelled
