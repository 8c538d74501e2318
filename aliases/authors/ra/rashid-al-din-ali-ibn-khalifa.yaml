id: rashid-al-din-ali-ibn-khalifa
name:
  ar: رشيد الدين علي بن خليفة
  en: Rashid al-Din Ali ibn Khalifa
  translit: Rashīd al-Dīn ʻAlī ibn Khalīfah
born: 579
died: 616
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - علي بن خليفة بن يونس
  kunya:
    - أبو الحسن
  nisba:
    - الخزرجي
sources:
  - work: kahhala
    at: 7/87
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/705
    for:
      - name
      - born
      - died
review:
  status: model-labelled
