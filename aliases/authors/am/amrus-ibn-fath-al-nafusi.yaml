id: amrus-ibn-fath-al-nafusi
name:
  ar: عمروس بن فتح النفوسي
  en: Amrus ibn Fath al-Nafusi
  translit: ʻAmrūs ibn Fatḥ al-Nafūsī
died: 283
prominence: 1
school: ibadi
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - عمروس بن فتح
ids:
  openiti: 0283CamrusIbnFath
sources:
  - work: openiti
    at: 0283CamrusIbnFath
    for:
      - name
      - died
review:
  status: model-labelled
