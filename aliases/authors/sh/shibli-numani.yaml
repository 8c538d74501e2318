id: shibli-numani
name:
  ar: شبلي النعماني
  en: Shibli al-Nu'mani
  translit: Shiblī al-Nuʻmānī
born: about 1274
died: 1332
prominence: 3
school: hanafi
tradition: sunni
regions:
  - south-asia
aliases:
  full:
    - محمد شبلي بن حبيب الله
  nisba:
    - النعماني
review:
  status: model-labelled
