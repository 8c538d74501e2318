id: ata-allah-ibn-ahmad-al-misri
name:
  ar: عطاء الله بن أحمد المصري
  en: Ata Allah ibn Ahmad al-Misri
  translit: ʻAṭāʼ Allāh ibn Aḥmad al-Miṣrī
died: after 1170
prominence: 1
school: shafii
regions:
  - hijaz
aliases:
  full:
    - عطاء الله بن أحمد بن عطاء الله
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 6/283
    for:
      - name
    says:
      died: alive in 1170
  - work: hadiyya
    at: 1/664
    for:
      - name
review:
  status: model-labelled
