id: salih-ibn-hasan-al-buhuti
name:
  ar: صالح بن حسن البهوتي
  en: Salih ibn Hasan al-Buhuti
  translit: Ṣāliḥ ibn Ḥasan al-Buhūtī
died: 1121
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - صالح بن حسن بن أحمد
  kunya:
    - أبو الهدى
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 5/5
    for:
      - name
      - died
  - work: hadiyya
    at: 1/424
    for:
      - name
      - died
review:
  status: model-labelled
