id: zakariyya-al-ansari
name:
  ar: زكريا الأنصاري
  en: Zakariyya al-Ansari
  translit: Zakarīyā al-Anṣārī
born: about 824
died: 926
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - jurist
regions:
  - egypt
teachers:
  - ibn-hajar-al-asqalani
  - jalal-al-din-al-mahalli
  - ibn-al-humam
aliases:
  known-as:
    - القاضي زكريا
    - شيخ الإسلام زكريا
  full:
    - زكريا بن محمد بن أحمد بن زكريا
  kunya:
    - أبو يحيى
  laqab:
    - زين الدين
  nisba:
    - الأنصاري
    - السنيكي
    - الشافعي
ids:
  shamela: 6
  openiti: 0926ZakariyyaAnsari
  wikidata: Q4117458
  viaf: "100328821"
  tdv: zekeriyya-el-ensari
note: Chief judge of Cairo, called Shaykh al-Islam in the later Shafi'i school.
sources:
  - work: kahhala
    at: 4/182
    for:
      - name
      - died
      - school
    says:
      born: 826
  - work: hadiyya
    at: 1/374
    for:
      - name
      - died
      - school
    says:
      born: 824
  - work: zirikli
    at: زكريا الأنصاري
    for:
      - name
      - died
      - school
    says:
      born: 823
  - work: tdv
    at: zekeriyya-el-ensari
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
