id: abd-al-jabbar-ibn-abd-allah-al-umawi
name:
  ar: عبد الجبار بن عبد الله الأموي
  en: Abd al-Jabbar ibn Abd Allah al-Umawi
  translit: ʻAbd al-Jabbār ibn ʻAbd Allāh al-Umawī
born: 450
died: 516
prominence: 1
fields:
  - historian
regions:
  - andalus
aliases:
  full:
    - عبد الجبار بن عبد الله بن أحمد بن أصبغ
  kunya:
    - أبو طالب
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 5/80
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/499
    for:
      - name
      - born
      - died
review:
  status: model-labelled
