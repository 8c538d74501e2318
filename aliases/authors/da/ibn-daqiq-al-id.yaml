id: ibn-daqiq-al-id
name:
  ar: ابن دقيق العيد
  en: Ibn Daqiq al-Id
  translit: Ibn Daqīq al-ʻĪd
born: 625
died: 702
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - egypt
teachers:
  - al-izz-ibn-abd-al-salam
  - al-mundhiri
aliases:
  full:
    - محمد بن علي بن وهب بن مطيع
  kunya:
    - أبو الفتح
  laqab:
    - تقي الدين
  nisba:
    - القشيري
    - المنفلوطي
    - القوصي
ids:
  shamela: 589
  openiti: 0702IbnDaqiqCidQushayri
  wikidata: Q6535677
  lc: n84216766
  tdv: ibn-dakikulid
note: Traditionist and chief judge of Egypt, trained in both Maliki and Shafi'i law.
sources:
  - work: kahhala
    at: 11/70
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/140
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن دقيق العيد
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-dakikulid
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
