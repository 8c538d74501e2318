id: abu-al-khayr-al-talaqani
name:
  ar: أبو الخير الطالقاني
  en: Abu al-Khayr al-Talaqani
  translit: Abū al-Khayr al-Ṭālaqānī
died: 590 or 589
prominence: 2
school: shafii
fields:
  - jurist
  - preacher
regions:
  - iran
  - iraq
aliases:
  full:
    - أحمد بن إسماعيل بن يوسف
  laqab:
    - رضي الدين
  nisba:
    - القزويني
ids:
  openiti: 0590AbuKhayrQazwini
sources:
  - work: kahhala
    at: 1/167
    for:
      - name
    says:
      died: 590
  - work: hadiyya
    at: 1/88
    for:
      - name
    says:
      died: 589
  - work: openiti
    at: 0590AbuKhayrQazwini
    for:
      - name
    says:
      died: 590
review:
  status: model-labelled
