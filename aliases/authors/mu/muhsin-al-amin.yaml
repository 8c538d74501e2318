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
review:
  status: model-labelled
