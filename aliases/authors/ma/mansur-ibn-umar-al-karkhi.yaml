id: mansur-ibn-umar-al-karkhi
name:
  ar: منصور بن عمر الكرخي
  en: Mansur ibn Umar al-Karkhi
  translit: Manṣūr ibn ʻUmar al-Karkhī
died: 447
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - منصور بن عمر بن علي
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/18
    for:
      - name
      - died
  - work: hadiyya
    at: 2/473
    for:
      - name
review:
  status: model-labelled
