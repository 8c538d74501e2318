id: ahmad-ibn-hamad-al-khalili
name:
  ar: أحمد بن حمد الخليلي
  en: Ahmad ibn Hamad al-Khalili
  translit: Aḥmad ibn Ḥamad al-Khalīlī
prominence: 3
school: ibadi
tradition: ibadi
theology: ibadi
fields:
  - jurist
  - theologian
regions:
  - oman
review:
  status: model-labelled
