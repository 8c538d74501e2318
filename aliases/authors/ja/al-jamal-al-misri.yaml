id: al-jamal-al-misri
name:
  ar: الجمال المصري
  en: al-Jamal al-Misri
  translit: al-Jamāl al-Miṣrī
died: 623
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - يونس بن بدران بن فيروز
  laqab:
    - جمال الدين
sources:
  - work: kahhala
    at: 13/346
    for:
      - name
      - died
  - work: hadiyya
    at: 2/572
    for:
      - name
      - died
review:
  status: model-labelled
