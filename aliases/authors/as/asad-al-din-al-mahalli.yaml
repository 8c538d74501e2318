id: asad-al-din-al-mahalli
name:
  ar: أسعد الدين المحلي
  en: As'ad al-Din al-Mahalli
died: after 598
prominence: 1
tradition: jewish
fields:
  - physician
regions:
  - egypt
aliases:
  full:
    - يعقوب بن إسحاق
  laqab:
    - أسعد الدين
  nisba:
    - المحلي
sources:
  - work: kahhala
    at: 13/245
    for:
      - name
    says:
      died: alive in 598
  - work: hadiyya
    at: 2/545
    for:
      - name
    says:
      died: about 600
review:
  status: model-labelled
