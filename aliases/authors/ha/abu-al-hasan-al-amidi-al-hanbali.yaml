id: abu-al-hasan-al-amidi-al-hanbali
name:
  ar: أبو الحسن الآمدي الحنبلي
  en: Abu al-Hasan al-Amidi al-Hanbali
  translit: Abū al-Ḥasan al-Āmidī al-Ḥanbalī
died: 467
prominence: 1
school: hanbali
fields:
  - jurist
aliases:
  full:
    - علي بن محمد بن عبد الرحمن
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/208
    for:
      - name
      - died
  - work: hadiyya
    at: 1/692
    for:
      - name
      - died
review:
  status: model-labelled
