id: umar-hilmi-al-qarin-abadi
name:
  ar: عمر حلمي القرين آبادي
  en: Umar Hilmi al-Qarin Abadi
died: 1307
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عمر حلمي بن عبد الرحمن
  nisba:
    - الرومي
  regional:
    - Ömer Hilmi Efendi
sources:
  - work: kahhala
    at: 7/283
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/802
    for:
      - name
      - died
      - school
review:
  status: model-labelled
