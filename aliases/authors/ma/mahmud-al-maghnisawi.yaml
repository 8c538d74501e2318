id: mahmud-al-maghnisawi
name:
  ar: محمود المغنيساوي
  en: Mahmud al-Maghnisawi
died: 1222
prominence: 1
school: hanafi
fields:
  - logician
regions:
  - anatolia
aliases:
  full:
    - محمود بن حسن
  nisba:
    - المغنيساوي
    - الرومي
sources:
  - work: kahhala
    at: 12/158
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/418
    for:
      - name
      - died
      - school
review:
  status: model-labelled
