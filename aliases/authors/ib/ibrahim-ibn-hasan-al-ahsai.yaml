id: ibrahim-ibn-hasan-al-ahsai
name:
  ar: إبراهيم بن حسن الأحسائي
  en: Ibrahim ibn Hasan al-Ahsa'i
  translit: Ibrāhīm ibn Ḥasan al-Aḥsāʼī
died: 1048
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - eastern-arabia
aliases:
  full:
    - إبراهيم بن حسن
sources:
  - work: kahhala
    at: 1/20
    for:
      - name
      - died
  - work: hadiyya
    at: 1/31
    for:
      - name
      - died
review:
  status: model-labelled
