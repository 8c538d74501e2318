id: muhammad-husayn-fadl-allah
name:
  ar: محمد حسين فضل الله
  en: Muhammad Husayn Fadl Allah
  translit: Muḥammad Ḥusayn Faḍl Allāh
died: 1431
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - exegete
regions:
  - syria
ids:
  openiti: 1431MuhammadHusaynFadlAllah
review:
  status: model-labelled
