id: ahmad-shawqi
name:
  ar: أحمد شوقي
  en: Ahmad Shawqi
  translit: Aḥmad Shawqī
born: about 1285
died: 1351
prominence: 5
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - أحمد شوقي بن علي بن أحمد
  epithet:
    - أمير الشعراء
ids:
  shamela: 1270
  openiti: 1359AhmadShawqi
  wikidata: Q401491
  viaf: "7540373"
  lc: n82144335
note: Egyptian neoclassical poet and verse dramatist, called the prince of poets.
sources:
  - work: kahhala
    at: 1/246
    for:
      - name
      - died
    says:
      born: 1285
  - work: shamela
    for:
      - died
review:
  status: model-labelled
