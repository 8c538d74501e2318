id: ibrahim-al-qazwini-al-hairi
name:
  ar: إبراهيم القزويني الحائري
  en: Ibrahim al-Qazwini al-Ha'iri
  translit: Ibrāhīm al-Qazwīnī al-Ḥāʼirī
died: about 1264
prominence: 2
school: jafari
tradition: twelver
fields:
  - legal-theorist
  - jurist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد باقر
  nisba:
    - الموسوي
sources:
  - work: kahhala
    at: 1/87
    for:
      - name
    says:
      died: 1264
  - work: kahhala
    at: 1/104
    for:
      - name
    says:
      died: 1264
  - work: hadiyya
    at: 1/41
    for:
      - name
    says:
      died: 1264
review:
  status: model-labelled
