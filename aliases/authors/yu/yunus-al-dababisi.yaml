id: yunus-al-dababisi
name:
  ar: يونس الدبابيسي
  en: Yunus al-Dababisi
born: 635
died: 729
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - يونس الدبوسي
  full:
    - يونس بن إبراهيم بن عبد القوي بن قاسم بن داود
  laqab:
    - فتح الدين
  nisba:
    - الكناني
    - العسقلاني
ids:
  openiti: 0729AbuNunDabusi
sources:
  - work: kahhala
    at: 13/345
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0729AbuNunDabusi
    for:
      - name
review:
  status: model-labelled
