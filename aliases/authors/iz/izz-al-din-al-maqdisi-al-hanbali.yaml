id: izz-al-din-al-maqdisi-al-hanbali
name:
  ar: عز الدين المقدسي الحنبلي
  en: Izz al-Din al-Maqdisi al-Hanbali
  translit: ʻIzz al-Dīn al-Maqdisī al-Ḥanbalī
died: 820
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن عبد الرحمن
  nisba:
    - العمري
    - الصالحي
ids:
  openiti: 0821IbnCaliMaqdisi
sources:
  - work: kahhala
    at: 11/22
    for:
      - name
      - died
  - work: hadiyya
    at: 2/183
    for:
      - name
      - died
  - work: openiti
    at: 0821IbnCaliMaqdisi
    for:
      - name
review:
  status: model-labelled
