id: yahya-ibn-umar-al-kinani
name:
  ar: يحيى بن عمر الكناني
  en: Yahya ibn Umar al-Kinani
  translit: Yaḥyá ibn ʻUmar al-Kinānī
born: 213
died: 289
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - يحيى بن عمر بن يوسف
  kunya:
    - أبو زكريا
  nisba:
    - الأندلسي
ids:
  openiti: 0289YahyaBinCumarAndalusi
  tdv: kinani-yahya-b-omer
sources:
  - work: kahhala
    at: 13/217
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/517
    for:
      - name
      - died
  - work: openiti
    at: 0289YahyaBinCumarAndalusi
    for:
      - name
      - died
  - work: tdv
    at: kinani-yahya-b-omer
    for:
      - name
      - born
      - died
review:
  status: model-labelled
