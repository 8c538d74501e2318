id: muhammad-hasan-al-ashtiyani
name:
  ar: محمد حسن الآشتياني
  en: Muhammad Hasan al-Ashtiyani
  translit: Muḥammad Ḥasan al-Āshtiyānī
died: 1319
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
ids:
  openiti: 1319MuhammadHasanAshtiyani
sources:
  - work: openiti
    at: 1319MuhammadHasanAshtiyani
    for:
      - name
      - died
review:
  status: model-labelled
