id: abd-al-jabbar-al-tarasusi
name:
  ar: عبد الجبار الطرسوسي
  en: Abd al-Jabbar al-Tarasusi
  translit: ʻAbd al-Jabbār al-Ṭarasūsī
born: 331
died: 420
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - عبد الجبار بن أحمد بن عمر
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 5/79
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/499
    for:
      - name
      - born
      - died
review:
  status: model-labelled
