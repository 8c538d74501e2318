id: yusuf-al-ardabili
name:
  ar: يوسف الأردبيلي
  en: Yusuf al-Ardabili
  translit: Yūsuf al-Ardabīlī
died: 779 or 799
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - يوسف بن إبراهيم
  laqab:
    - جمال الدين
ids:
  tdv: erdebili-yusuf-b-ibrahim
sources:
  - work: kahhala
    at: 13/266
    for:
      - name
    says:
      died: 779
  - work: hadiyya
    at: 2/558
    for:
      - name
    says:
      died: 799
  - work: tdv
    at: erdebili-yusuf-b-ibrahim
    for:
      - name
    says:
      died: 779
review:
  status: model-labelled
