id: al-husayn-ibn-nasir-al-muhalla
name:
  ar: الحسين بن ناصر المهلا
  en: al-Husayn ibn Nasir al-Muhalla
  translit: al-Ḥusayn ibn Nāṣir al-Muhallā
died: 1111
prominence: 1
school: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - الحسين بن ناصر بن عبد الحفيظ
  nisba:
    - الشرفي
ids:
  openiti: 1111IbnNasirMuhalla
sources:
  - work: kahhala
    at: 4/65
    for:
      - name
      - died
  - work: hadiyya
    at: 1/323
    for:
      - name
      - died
  - work: openiti
    at: 1111IbnNasirMuhalla
    for:
      - name
      - died
review:
  status: model-labelled
