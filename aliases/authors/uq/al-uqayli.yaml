id: al-uqayli
name:
  ar: العقيلي
  en: al-Uqayli
  translit: al-ʻUqaylī
died: 322
prominence: 3
tradition: sunni
regions:
  - hijaz
teachers:
  - abd-allah-ibn-ahmad
aliases:
  full:
    - محمد بن عمرو بن موسى بن حماد
  kunya:
    - أبو جعفر
  nisba:
    - العقيلي
    - المكي
ids:
  shamela: 312
  openiti: 0322AbuJacfarCuqayli
  wikidata: Q12177922
  tdv: ukayli
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
