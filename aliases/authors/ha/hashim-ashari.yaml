id: hashim-ashari
name:
  ar: هاشم أشعري
  en: Hasyim Asy'ari
  translit: Hāshim Ashʻarī
born: 1287
died: 1366
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
regions:
  - southeast-asia
aliases:
  full:
    - محمد هاشم بن أشعري
  nisba:
    - الجومباني
  regional:
    - Hasyim Asy'ari
review:
  status: model-labelled
