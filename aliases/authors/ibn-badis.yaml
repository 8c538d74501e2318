id: ibn-badis
name:
  ar: عبد الحميد بن باديس
  en: Abd al-Hamid ibn Badis
died: 1359
prominence: 4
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
review:
  status: model-labelled
