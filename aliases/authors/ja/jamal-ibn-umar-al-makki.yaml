id: jamal-ibn-umar-al-makki
name:
  ar: جمال بن عمر المكي
  en: Jamal ibn Umar al-Makki
  translit: Jamāl ibn ʻUmar al-Makkī
died: 1284
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
sources:
  - work: kahhala
    at: 3/154
    for:
      - name
      - died
  - work: hadiyya
    at: 1/257
    for:
      - name
      - died
review:
  status: model-labelled
