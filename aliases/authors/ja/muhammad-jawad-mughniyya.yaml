id: muhammad-jawad-mughniyya
name:
  ar: محمد جواد مغنية
  en: Muhammad Jawad Mughniyya
  translit: Muḥammad Jawād Mughnīyah
born: 1322
died: 1400
prominence: 3
school: jafari
tradition: twelver
fields:
  - jurist
  - exegete
regions:
  - syria
sources:
  - work: takmila
    at: "470"
    for:
      - name
      - born
      - died
review:
  status: model-labelled
