id: ahmad-al-muslim-al-mawsili
name:
  ar: أحمد المسلم الموصلي
  en: Ahmad al-Muslim al-Mawsili
died: about 1150
prominence: 1
fields:
  - sufi
  - musician
regions:
  - iraq
aliases:
  full:
    - أحمد بن عبد الرحمن
  nisba:
    - الموصلي
    - القادري
    - الرفاعي
sources:
  - work: kahhala
    at: 1/270
    for:
      - name
      - died
  - work: hadiyya
    at: 1/171
    for:
      - name
      - died
review:
  status: model-labelled
