id: mujalli-ibn-jumay
name:
  ar: مجلي بن جميع
  en: Mujalli ibn Jumay
  translit: Mujallī ibn Jumayʻ
died: 550
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - مجلي بن جميع بن نجا
  kunya:
    - أبو المعالي
  nisba:
    - المخزومي
    - الأرسوفي
sources:
  - work: kahhala
    at: 8/178
    for:
      - name
      - died
  - work: hadiyya
    at: 2/4
    for:
      - name
      - died
review:
  status: model-labelled
