id: nasir-makarim-al-shirazi
name:
  ar: ناصر مكارم الشيرازي
  en: Nasir Makarim al-Shirazi
  translit: Nāṣir Makārim al-Shīrāzī
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - exegete
regions:
  - iran
review:
  status: model-labelled
