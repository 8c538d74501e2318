id: mahmud-hasan-al-diyubandi
name:
  ar: محمود حسن الديوبندي
  en: Mahmud Hasan al-Diyubandi
  translit: Maḥmūd Ḥasan al-Diyūbandī
died: 1339
prominence: 3
school: hanafi
regions:
  - south-asia
aliases:
  epithet:
    - شيخ الهند
review:
  status: model-labelled
