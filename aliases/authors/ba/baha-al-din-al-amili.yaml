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
fields:
  - jurist
  - mathematician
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
sources:
  - work: kahhala
    at: 9/242
    for:
      - name
      - born
    says:
      died: 1031
  - work: hadiyya
    at: 2/273
    for:
      - name
    says:
      died: 1031
  - work: tdv
    at: amili-bahaeddin
    for:
      - name
    says:
      died: 1031
review:
  status: model-labelled
