id: abd-allah-ibn-jafar-al-himyari
name:
  ar: عبد الله بن جعفر الحميري
  en: Abd Allah ibn Ja'far al-Himyari
died: about 300
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  nisba:
    - القمي
ids:
  openiti: 0300IbnJacfarHimyari
sources:
  - work: hadiyya
    at: 1/449
    for:
      - name
review:
  status: model-labelled
