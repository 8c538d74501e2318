id: abu-bakr-ibn-al-arabi
name:
  ar: أبو بكر ابن العربي
  en: Abu Bakr Ibn al-Arabi
  translit: Abū Bakr ibn al-ʻArabī
born: 468
died: 543
prominence: 4
school: maliki
tradition: sunni
theology: ashari
fields:
  - jurist
  - exegete
regions:
  - andalus
teachers:
  - abu-hamid-al-ghazali
  - al-turtushi
  - abu-bakr-al-shashi-al-mustazhiri
aliases:
  known-as:
    - ابن العربي
    - القاضي ابن العربي
    - ابن العربي المالكي
  full:
    - محمد بن عبد الله بن محمد
  kunya:
    - أبو بكر
  nisba:
    - المعافري
    - الإشبيلي
    - الأندلسي
    - المالكي
ids:
  shamela: 22
  openiti: 0543IbnCarabiIshbili
  wikidata: Q918471
  tdv: ibnul-arabi-ebu-bekir
note: Maliki judge of Seville, not the Sufi Muhyi al-Din Ibn Arabi.
sources:
  - work: kahhala
    at: 10/242
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/90
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-arabi-ebu-bekir
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
