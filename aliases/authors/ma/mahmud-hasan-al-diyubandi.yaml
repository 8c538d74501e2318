id: mahmud-hasan-al-diyubandi
name:
  ar: محمود حسن الديوبندي
  en: Mahmud Hasan al-Diyubandi
  translit: Maḥmūd Ḥasan al-Diyūbandī
died: 1339
prominence: 3
school: hanafi
fields:
  - traditionist
regions:
  - south-asia
aliases:
  epithet:
    - شيخ الهند
ids:
  tdv: mahmud-hasan-diyubendi
sources:
  - work: tdv
    at: mahmud-hasan-diyubendi
    for:
      - name
review:
  status: model-labelled
