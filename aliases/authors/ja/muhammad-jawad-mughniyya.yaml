id: muhammad-jawad-mughniyya
name:
  ar: محمد جواد مغنية
  en: Muhammad Jawad Mughniyya
  translit: Muḥammad Jawād Mughnīyah
died: 1400
prominence: 3
school: jafari
tradition: twelver
regions:
  - syria
review:
  status: model-labelled
