id: mustafa-al-waiz-al-baghdadi
name:
  ar: مصطفى الواعظ البغدادي
  en: Mustafa al-Wa'iz al-Baghdadi
  translit: Muṣṭafá al-Wāʻiẓ al-Baghdādī
born: 1263
died: 1331
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - iraq
aliases:
  laqab:
    - نور الدين
  nisba:
    - الأدهمي
    - الحسيني
sources:
  - work: kahhala
    at: 12/284
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/461
    for:
      - name
      - died
review:
  status: model-labelled
