id: abu-al-qasim-ibn-kazim-al-zanjani
name:
  ar: أبو القاسم بن كاظم الزنجاني
  en: Abu al-Qasim ibn Kazim al-Zanjani
  translit: Abū al-Qāsim ibn Kāẓim al-Zanjānī
born: 1224
died: 1293
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
sources:
  - work: kahhala
    at: 8/112
    for:
      - name
      - born
      - died
review:
  status: model-labelled
