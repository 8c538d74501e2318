id: muhammad-ibn-ali-al-musawi-al-amili
name:
  ar: محمد بن علي الموسوي العاملي
  en: Muhammad ibn Ali al-Musawi al-Amili
died: 1009
prominence: 2
school: jafari
tradition: twelver
regions:
  - syria
aliases:
  epithet:
    - صاحب المدارك
ids:
  openiti: 1009MuhammadCamili
review:
  status: model-labelled
