id: baha-al-din-al-amili
name:
  ar: بهاء الدين العاملي
  en: Baha al-Din al-Amili
  translit: Bahāʼ al-Dīn al-ʻĀmilī
born: 953
died: 1030 or 1031
prominence: 3
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  known-as:
    - البهاء العاملي
    - الشيخ البهائي
  full:
    - محمد بن حسين بن عبد الصمد
  laqab:
    - بهاء الدين
  nisba:
    - العاملي
    - الحارثي
    - البهائي
ids:
  shamela: 803
  openiti: 1031BahaDinCamili
  viaf: "27052262"
  lc: n83196143
  tdv: amili-bahaeddin
review:
  status: model-labelled
