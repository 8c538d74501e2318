id: abd-al-rahim-rahmi-al-ardarumi
name:
  ar: عبد الرحيم رحمي الأرضرومي
  en: Abd al-Rahim Rahmi al-Ardarumi
died: after 1196
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد الرحيم رحمي بن مصطفى
  nisba:
    - الأرضرومي
    - الرومي
sources:
  - work: kahhala
    at: 5/204
    for:
      - name
    says:
      died: alive in 1196
  - work: hadiyya
    at: 1/564
    for:
      - name
    says:
      died: about 1196
review:
  status: model-labelled
