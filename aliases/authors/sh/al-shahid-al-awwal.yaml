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
fields:
  - jurist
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
  - work: kahhala
    at: 12/47
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/171
    says:
      died: 782
  - work: tdv
    at: sehid-i-evvel
    for:
      - name
      - born
      - died
      - teachers
review:
  status: model-labelled
