id: yusuf-ibn-yaqub-al-qadi
name:
  ar: يوسف بن يعقوب القاضي
  en: Yusuf ibn Ya'qub al-Qadi
  translit: Yūsuf ibn Yaʻqūb al-Qāḍī
born: 208
died: 297
prominence: 2
school: maliki
fields:
  - traditionist
  - jurist
regions:
  - iraq
aliases:
  full:
    - يوسف بن يعقوب بن إسماعيل
  kunya:
    - أبو محمد
  nisba:
    - الأزدي
    - البصري
ids:
  tdv: yusuf-el-kadi
sources:
  - work: kahhala
    at: 13/344
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/549
    for:
      - name
      - died
  - work: tdv
    at: yusuf-el-kadi
    for:
      - name
      - died
review:
  status: model-labelled
