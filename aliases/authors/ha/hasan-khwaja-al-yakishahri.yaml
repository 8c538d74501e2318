id: hasan-khwaja-al-yakishahri
name:
  ar: حسن خواجه اليكيشهري
  en: Hasan Khwaja al-Yakishahri
died: about 846
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - حسن خواجه بن يوسف
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 3/223
    for:
      - name
    says:
      died: 846
  - work: hadiyya
    at: 1/288
    for:
      - name
    says:
      died: 846
review:
  status: model-labelled
