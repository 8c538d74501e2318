id: sahl-ibn-zanjala
name:
  ar: سهل بن زنجلة
  en: Sahl ibn Zanjala
died: after 231
prominence: 1
fields:
  - traditionist
regions:
  - iran
aliases:
  kunya:
    - أبو عمرو
  nisba:
    - الرازي
sources:
  - work: kahhala
    at: 4/283
    for:
      - name
    says:
      died: alive in 231
  - work: hadiyya
    at: 1/411
    for:
      - name
    says:
      died: about 231
review:
  status: model-labelled
