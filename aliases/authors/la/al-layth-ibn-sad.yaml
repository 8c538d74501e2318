id: al-layth-ibn-sad
name:
  ar: الليث بن سعد
  en: al-Layth ibn Sa'd
  translit: al-Layth ibn Saʻd
born: 94
died: 175
prominence: 3
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - egypt
teachers:
  - ibn-shihab-al-zuhri
aliases:
  full:
    - الليث بن سعد بن عبد الرحمن
  kunya:
    - أبو الحارث
  nisba:
    - الفهمي
    - المصري
ids:
  shamela: 377
  openiti: 0175LaythIbnSacd
  wikidata: Q2813852
  tdv: leys-b-sad
sources:
  - work: kahhala
    at: 8/162
    for:
      - name
      - died
    says:
      born: 92
  - work: hadiyya
    at: 1/842
    for:
      - name
      - died
    says:
      born: 92
  - work: zirikli
    at: الليث بن سعد
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "5684"
    for:
      - name
      - died
  - work: tdv
    at: leys-b-sad
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
