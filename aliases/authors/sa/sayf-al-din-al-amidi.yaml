id: sayf-al-din-al-amidi
name:
  ar: سيف الدين الآمدي
  en: Sayf al-Din al-Amidi
  translit: Sayf al-Dīn al-Āmidī
born: 551
died: 631
prominence: 4
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
  - jurist
  - legal-theorist
regions:
  - syria
  - egypt
aliases:
  known-as:
    - الآمدي
  full:
    - علي بن أبي علي بن محمد
  kunya:
    - أبو الحسن
  laqab:
    - سيف الدين
  nisba:
    - الآمدي
    - التغلبي
    - الثعلبي
    - الشافعي
ids:
  shamela: 95
  openiti: 0631SayfDinAmidi
  wikidata: Q292484
  tdv: amidi-seyfeddin
note: Ash'ari theologian and legal theorist, not the literary critic Abu al-Qasim al-Amidi.
sources:
  - work: kahhala
    at: 7/155
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/707
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: amidi-seyfeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
