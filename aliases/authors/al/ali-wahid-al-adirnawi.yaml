id: ali-wahid-al-adirnawi
name:
  ar: علي وحيد الأدرنوي
  en: Ali Wahid al-Adirnawi
died: 1220
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - علي وحيد بن عبد الله
  nisba:
    - الأدرنوي
    - الرومي
sources:
  - work: kahhala
    at: 7/259
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/773
    for:
      - name
      - died
review:
  status: model-labelled
