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
note: Reformer of Constantine, founder of the Association of Algerian Muslim Ulama.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
