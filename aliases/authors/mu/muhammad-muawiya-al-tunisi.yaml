id: muhammad-muawiya-al-tunisi
name:
  ar: محمد معاوية التونسي
  en: Muhammad Mu'awiya al-Tunisi
  translit: Muḥammad Muʻāwiyah al-Tūnisī
died: 1294
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
sources:
  - work: kahhala
    at: 12/39
    for:
      - name
      - died
  - work: hadiyya
    at: 2/381
    for:
      - name
      - died
review:
  status: model-labelled
