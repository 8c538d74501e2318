id: yusuf-al-kilarji
name:
  ar: يوسف الكلارجي
  en: Yusuf al-Kilarji
  translit: Yūsuf al-Kilārjī
died: 1153
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  ism:
    - يوسف
  laqab:
    - جمال الدين
sources:
  - work: kahhala
    at: 13/312
    for:
      - name
      - died
  - work: hadiyya
    at: 2/568
    for:
      - name
      - died
review:
  status: model-labelled
