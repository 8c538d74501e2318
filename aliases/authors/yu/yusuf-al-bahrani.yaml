id: yusuf-al-bahrani
name:
  ar: يوسف البحراني
  en: Yusuf al-Bahrani
  translit: Yūsuf al-Baḥrānī
born: 1107
died: 1186
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - traditionist
regions:
  - eastern-arabia
  - iraq
aliases:
  known-as:
    - المحقق البحراني
  full:
    - يوسف بن أحمد بن إبراهيم
  nisba:
    - البحراني
    - الدرازي
  epithet:
    - صاحب الحدائق
ids:
  openiti: 1186YusufBahraniMuhaqqiq
  lc: n88674539
sources:
  - work: kahhala
    at: 13/268
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/569
    for:
      - name
      - born
      - died
review:
  status: model-labelled
