id: al-hasan-ibn-al-fath-al-hamadhani
name:
  ar: الحسن بن الفتح الهمذاني
  en: al-Hasan ibn al-Fath al-Hamadhani
  translit: al-Ḥasan ibn al-Fatḥ al-Hamadhānī
died: after 500
prominence: 1
fields:
  - exegete
aliases:
  full:
    - الحسن بن الفتح بن حمزة
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 3/269
    for:
      - name
      - died
  - work: hadiyya
    at: 1/278
    for:
      - name
    says:
      died: 500
review:
  status: model-labelled
