id: muhsin-al-amin
name:
  ar: محسن الأمين
  en: Muhsin al-Amin
  translit: Muḥsin al-Amīn
born: about 1284
died: 1371
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - historian
regions:
  - syria
teachers:
  - al-akhund-al-khurasani
aliases:
  full:
    - محسن بن عبد الكريم
  nisba:
    - العاملي
    - الحسيني
ids:
  openiti: 1371MuhsinAminCamili
  lc: n79091934
  tdv: muhsin-el-emin
sources:
  - work: kahhala
    at: 8/183
    for:
      - name
      - died
    says:
      born: 1284
  - work: tdv
    at: muhsin-el-emin
    for:
      - name
review:
  status: model-labelled
