id: hasan-kafi-al-aqhisari
name:
  ar: حسن كافي الآقحصاري
  en: Hasan Kafi al-Aqhisari
  translit: Ḥasan Kāfī al-Āqḥiṣārī
born: 951
died: 1025 or 1024
prominence: 2
school: hanafi
fields:
  - jurist
  - theologian
regions:
  - europe
aliases:
  full:
    - حسن بن طورخان بن داود
  nisba:
    - البسنوي
  regional:
    - Hasan Kâfî Akhisârî
ids:
  tdv: hasan-kafi-akhisari
sources:
  - work: kahhala
    at: 3/233
    for:
      - name
      - born
    says:
      died: 1025
  - work: hadiyya
    at: 1/291
    for:
      - name
    says:
      died: 1025
  - work: fihrist
    at: person_15018150
    for:
      - name
  - work: tdv
    at: hasan-kafi-akhisari
    for:
      - name
    says:
      died: 1024
review:
  status: model-labelled
