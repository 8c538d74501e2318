id: abd-allah-ibn-jabala-al-kinani
name:
  ar: عبد الله بن جبلة الكناني
  en: Abd Allah ibn Jabala al-Kinani
  translit: ʻAbd Allāh ibn Jabalah al-Kinānī
died: 219
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد الله بن جبلة
  kunya:
    - أبو محمد
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 6/39
    for:
      - name
      - died
  - work: hadiyya
    at: 1/439
    for:
      - name
      - died
review:
  status: model-labelled
