id: abd-allah-al-mahjub-al-mirghani
name:
  ar: عبد الله المحجوب الميرغني
  en: Abd Allah al-Mahjub al-Mirghani
  translit: ʻAbd Allāh al-Maḥjūb al-Mīrghanī
died: 1207
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - hijaz
aliases:
  full:
    - عبد الله بن إبراهيم بن حسن
  kunya:
    - أبو السيادة
  laqab:
    - عفيف الدين
  nisba:
    - الحسيني
    - المكي
ids:
  tdv: mirgani-abdullah-b-ibrahim
sources:
  - work: kahhala
    at: 6/288
    for:
      - name
      - died
  - work: kahhala
    at: 6/16
    for:
      - name
      - died
  - work: hadiyya
    at: 1/486
    for:
      - name
      - died
  - work: tdv
    at: mirgani-abdullah-b-ibrahim
    for:
      - name
      - died
review:
  status: model-labelled
