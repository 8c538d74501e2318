id: khidr-ibn-ata-allah-al-mawsili
name:
  ar: خضر بن عطاء الله الموصلي
  en: Khidr ibn Ata Allah al-Mawsili
  translit: Khiḍr ibn ʻAṭāʼ Allāh al-Mawṣilī
died: 1007
prominence: 1
fields:
  - philologist
regions:
  - hijaz
aliases:
  full:
    - خضر بن عطاء الله بن محمد
sources:
  - work: kahhala
    at: 4/101
    for:
      - name
      - died
  - work: hadiyya
    at: 1/347
    for:
      - name
      - died
review:
  status: model-labelled
