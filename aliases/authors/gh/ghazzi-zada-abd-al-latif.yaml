id: ghazzi-zada-abd-al-latif
name:
  ar: غزي زاده عبد اللطيف
  en: Ghazzi Zada Abd al-Latif
died: 1247
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عبد اللطيف بن محمد
  nisba:
    - البرسوي
  regional:
    - Gazzîzâde Abdüllatif
sources:
  - work: kahhala
    at: 6/14
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/618
    for:
      - name
      - died
      - school
review:
  status: model-labelled
