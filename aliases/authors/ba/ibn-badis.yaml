id: ibn-badis
name:
  ar: عبد الحميد بن باديس
  en: Abd al-Hamid ibn Badis
  translit: ʻAbd al-Ḥamīd ibn Bādīs
born: about 1307
died: 1359
prominence: 4
school: maliki
tradition: sunni
fields:
  - thinker
regions:
  - maghrib
teachers:
  - ibn-ashur
aliases:
  known-as:
    - ابن باديس
    - Ben Badis
  full:
    - عبد الحميد بن محمد المصطفى بن مكي بن باديس
  nisba:
    - الصنهاجي
    - القسنطيني
ids:
  shamela: 1140
  openiti: 1359CabdHamidIbnBadis
  lc: n83121501
  tdv: ibn-badis-abdulhamid
note: Reformer of Constantine, founder of the Association of Algerian Muslim Ulama.
sources:
  - work: kahhala
    at: 5/105
    for:
      - name
      - died
    says:
      born: 1305
  - work: tdv
    at: ibn-badis-abdulhamid
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
