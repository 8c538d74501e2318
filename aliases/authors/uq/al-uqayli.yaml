id: al-uqayli
name:
  ar: العقيلي
  en: al-Uqayli
  translit: al-ʻUqaylī
died: 322
prominence: 3
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 11/98
    for:
      - name
      - died
  - work: hadiyya
    at: 2/33
    for:
      - name
      - died
  - work: zirikli
    at: العقيلي
    for:
      - name
      - died
  - work: tdv
    at: ukayli
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
