id: abd-al-rahman-ibn-al-hasan-al-khazraji
name:
  ar: عبد الرحمن بن الحسن الخزرجي
  en: Abd al-Rahman ibn al-Hasan al-Khazraji
  translit: ʻAbd al-Raḥmān ibn al-Ḥasan al-Khazrajī
died: 446
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن الحسن بن سعيد
  kunya:
    - أبو القاسم
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 5/134
    for:
      - name
      - died
  - work: hadiyya
    at: 1/516
    for:
      - name
      - died
review:
  status: model-labelled
