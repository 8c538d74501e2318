id: umara-ibn-wathima
name:
  ar: عمارة بن وثيمة
  en: Umara ibn Wathima
  translit: ʻUmārah ibn Wathīmah
died: 289
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - عمارة بن وثيمة بن موسى
  kunya:
    - أبو رفاعة
  nisba:
    - الفارسي
sources:
  - work: kahhala
    at: 7/269
    for:
      - name
  - work: hadiyya
    at: 1/779
    for:
      - name
      - died
review:
  status: model-labelled
