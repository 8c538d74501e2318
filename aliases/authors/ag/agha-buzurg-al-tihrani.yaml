id: agha-buzurg-al-tihrani
name:
  ar: آغا بزرك الطهراني
  en: Agha Buzurg al-Tihrani
  translit: Āghā Buzurg al-Ṭihrānī
born: 1293
died: 1389
prominence: 3
school: jafari
tradition: twelver
fields:
  - bibliographer
regions:
  - iraq
teachers:
  - husayn-al-nuri
  - al-akhund-al-khurasani
  - muhammad-kazim-al-yazdi
aliases:
  known-as:
    - آقا بزرك الطهراني
    - Aqa Bozorg Tehrani
  full:
    - محمد محسن بن علي
  nisba:
    - الطهراني
ids:
  shamela: 2309
  lc: n88254131
  tdv: aga-buzurg-i-tahrani
sources:
  - work: tdv
    at: aga-buzurg-i-tahrani
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
