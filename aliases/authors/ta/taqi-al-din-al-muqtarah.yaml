id: taqi-al-din-al-muqtarah
name:
  ar: تقي الدين المقترح
  en: Taqi al-Din al-Muqtarah
died: 612
prominence: 2
school: shafii
theology: ashari
fields:
  - theologian
  - jurist
regions:
  - egypt
aliases:
  full:
    - المظفر بن عبد الله بن علي بن الحسين
  kunya:
    - أبو الفتح
  laqab:
    - تقي الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 12/299
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/463
    for:
      - name
      - died
      - school
review:
  status: model-labelled
