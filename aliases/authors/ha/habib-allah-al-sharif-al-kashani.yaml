id: habib-allah-al-sharif-al-kashani
name:
  ar: حبيب الله الشريف الكاشاني
  en: Habib Allah al-Sharif al-Kashani
  translit: Ḥabīb Allāh al-Sharīf al-Kāshānī
died: 1340
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
ids:
  openiti: 1340HabibAllahSharifKashani
sources:
  - work: openiti
    at: 1340HabibAllahSharifKashani
    for:
      - name
      - died
review:
  status: model-labelled
