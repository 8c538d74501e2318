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
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - محمد شبلي بن حبيب الله
  nisba:
    - النعماني
ids:
  tdv: sibli-numani
sources:
  - work: kahhala
    at: 4/294
    for:
      - name
      - died
    says:
      born: 1274
  - work: tdv
    at: sibli-numani
    for:
      - name
review:
  status: model-labelled
