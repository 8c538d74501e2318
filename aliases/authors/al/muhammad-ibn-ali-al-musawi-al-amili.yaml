id: muhammad-ibn-ali-al-musawi-al-amili
name:
  ar: محمد بن علي الموسوي العاملي
  en: Muhammad ibn Ali al-Musawi al-Amili
born: 946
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
sources:
  - work: kahhala
    at: 10/320
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/264
    for:
      - born
      - died
review:
  status: model-labelled
