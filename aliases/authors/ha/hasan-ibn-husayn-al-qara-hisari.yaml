id: hasan-ibn-husayn-al-qara-hisari
name:
  ar: حسن بن حسين القره حصاري
  en: Hasan ibn Husayn al-Qara Hisari
died: after 947
prominence: 1
fields:
  - philologist
regions:
  - anatolia
aliases:
  full:
    - حسن بن حسين
  laqab:
    - عماد الدين
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 3/220
    for:
      - name
    says:
      died: alive in 947
  - work: hadiyya
    at: 1/290
    for:
      - name
review:
  status: model-labelled
