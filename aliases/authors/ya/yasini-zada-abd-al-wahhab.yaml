id: yasini-zada-abd-al-wahhab
name:
  ar: ياسيني زاده عبد الوهاب
  en: Yasini Zada Abd al-Wahhab
born: 1172
died: 1249
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الوهاب بن عثمان
  nisba:
    - الرومي
  regional:
    - Yâsincizâde Abdülvehhâb Efendi
sources:
  - work: kahhala
    at: 6/225
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/643
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
