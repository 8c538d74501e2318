id: jalal-al-din-al-mahalli
name:
  ar: جلال الدين المحلي
  en: Jalal al-Din al-Mahalli
  translit: Jalāl al-Dīn al-Maḥallī
born: 791
died: 864
prominence: 4
school: shafii
tradition: sunni
fields:
  - jurist
  - exegete
  - legal-theorist
regions:
  - egypt
teachers:
  - shams-al-din-al-birmawi
  - wali-al-din-al-iraqi
  - ibn-hajar-al-asqalani
aliases:
  known-as:
    - المحلي
    - الجلال المحلي
  full:
    - محمد بن أحمد بن محمد بن إبراهيم
  kunya:
    - أبو عبد الله
  laqab:
    - جلال الدين
  nisba:
    - المحلي
    - الشافعي
ids:
  shamela: 210
  openiti: 0864IbnAhmadJalalDinMahalli
  wikidata: Q6758211
  viaf: "13667800"
  lc: n82164373
  tdv: mahalli
note: Shafi'i jurist of Cairo who began the Qur'an commentary that al-Suyuti completed.
sources:
  - work: kahhala
    at: 8/311
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/202
    for:
      - name
      - died
      - school
    says:
      born: 790
  - work: zirikli
    at: جلال الدين المحلي
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: mahalli
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
