id: al-qurtubi
name:
  ar: أبو عبد الله القرطبي
  en: Abu Abd Allah al-Qurtubi
  translit: Abū ʻAbd Allāh al-Qurṭubī
died: 671
prominence: 5
school: maliki
tradition: sunni
fields:
  - exegete
regions:
  - andalus
  - egypt
teachers:
  - abu-al-abbas-al-qurtubi
aliases:
  known-as:
    - القرطبي
    - القرطبي المفسر
  full:
    - محمد بن أحمد بن أبي بكر بن فرح
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - القرطبي
    - الأنصاري
    - الخزرجي
    - الأندلسي
    - المالكي
ids:
  shamela: 115
  openiti: 0671AbuCabdAllahQurtubi
  wikidata: Q1151805
  tdv: kurtubi-muhammed-b-ahmed
note: Maliki exegete from Cordoba who settled in Upper Egypt.
sources:
  - work: kahhala
    at: 8/239
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/129
    for:
      - name
      - died
      - school
  - work: tdv
    at: kurtubi-muhammed-b-ahmed
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
