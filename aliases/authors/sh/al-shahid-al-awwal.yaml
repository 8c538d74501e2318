id: al-shahid-al-awwal
name:
  ar: الشهيد الأول
  en: al-Shahid al-Awwal
  translit: al-Shahīd al-Awwal
born: 734
died: 786
prominence: 3
school: jafari
tradition: twelver
regions:
  - syria
teachers:
  - qutb-al-din-al-razi
aliases:
  full:
    - محمد بن مكي
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - العاملي
    - الجزيني
ids:
  openiti: 0786ShahidAwwal
  tdv: sehid-i-evvel
sources:
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
