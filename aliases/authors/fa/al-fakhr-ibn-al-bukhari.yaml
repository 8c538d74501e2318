id: al-fakhr-ibn-al-bukhari
name:
  ar: الفخر ابن البخاري
  en: al-Fakhr Ibn al-Bukhari
  translit: al-Fakhr Ibn al-Bukhārī
died: 690
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - علي بن أحمد بن عبد الواحد
  kunya:
    - أبو الحسن
  laqab:
    - فخر الدين
  nisba:
    - المقدسي
sources:
  - work: kahhala
    at: 7/19
    for:
      - name
      - died
  - work: hadiyya
    at: 1/714
    for:
      - name
      - died
review:
  status: model-labelled
