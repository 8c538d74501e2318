id: ali-ibn-nasr-al-katib
name:
  ar: علي بن نصر الكاتب
  en: Ali ibn Nasr al-Katib
  translit: ʻAlī ibn Naṣr al-Kātib
died: 377 or 376
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - علي بن نصر
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/253
    for:
      - name
    says:
      died: 377
  - work: hadiyya
    at: 1/682
    for:
      - name
    says:
      died: 376
review:
  status: model-labelled
