id: muhammad-ibn-al-qasim-al-huthi
name:
  ar: محمد بن القاسم الحوثي
  en: Muhammad ibn al-Qasim al-Huthi
  translit: Muḥammad ibn al-Qāsim al-Ḥūthī
died: 1319
prominence: 1
school: zaydi
fields:
  - jurist
regions:
  - yemen
ids:
  openiti: 1319MahdiMuhammadHuthi
sources:
  - work: openiti
    at: 1319MahdiMuhammadHuthi
    for:
      - name
      - died
review:
  status: model-labelled
