id: mahmud-labib-al-ardarumi
name:
  ar: محمود لبيب الأرضرومي
  en: Mahmud Labib al-Ardarumi
died: 1149
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمود بن عبد الله
  nisba:
    - الأرضرومي
    - الرومي
sources:
  - work: kahhala
    at: 12/174
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/416
    for:
      - name
      - died
      - school
review:
  status: model-labelled
