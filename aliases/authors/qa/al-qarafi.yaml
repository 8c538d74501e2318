id: al-qarafi
name:
  ar: القرافي
  en: al-Qarafi
  translit: al-Qarāfī
born: 626
died: 684
prominence: 4
school: maliki
tradition: sunni
theology: ashari
fields:
  - jurist
  - legal-theorist
regions:
  - egypt
teachers:
  - al-izz-ibn-abd-al-salam
  - ibn-al-hajib
aliases:
  full:
    - أحمد بن إدريس بن عبد الرحمن
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - القرافي
    - الصنهاجي
    - المصري
    - المالكي
ids:
  shamela: 615
  openiti: 0684ShihabDinQarafi
  wikidata: Q7496464
  viaf: "90041325"
  tdv: karafi-sehabeddin
note: Maliki jurist and legal theorist of Cairo.
sources:
  - work: kahhala
    at: 1/158
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/99
    for:
      - name
      - born
      - died
  - work: zirikli
    at: القرافي
    for:
      - name
      - died
  - work: tdv
    at: karafi-sehabeddin
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
