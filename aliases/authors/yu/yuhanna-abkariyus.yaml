id: yuhanna-abkariyus
name:
  ar: يوحنا أبكاريوس
  en: Yuhanna Abkariyus
  translit: Yūḥannā Abkāriyūs
died: 1306 or 1307
prominence: 1
tradition: christian
fields:
  - philologist
regions:
  - syria
aliases:
  full:
    - يوحنا بن يعقوب
sources:
  - work: kahhala
    at: 13/265
    for:
      - name
    says:
      died: 1306
  - work: hadiyya
    at: 2/548
    for:
      - name
    says:
      died: 1307
review:
  status: model-labelled
