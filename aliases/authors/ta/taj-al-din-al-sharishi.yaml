id: taj-al-din-al-sharishi
name:
  ar: تاج الدين الشريشي
  en: Taj al-Din al-Sharishi
  translit: Tāj al-Dīn al-Sharīshī
died: 641 or 640
prominence: 2
school: maliki
fields:
  - sufi
aliases:
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو العباس
  nisba:
    - البكري
sources:
  - work: kahhala
    at: 2/76
    for:
      - name
    says:
      died: 640
  - work: hadiyya
    at: 1/94
    for:
      - name
    says:
      died: 641
review:
  status: model-labelled
