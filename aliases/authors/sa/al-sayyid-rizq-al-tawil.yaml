id: al-sayyid-rizq-al-tawil
name:
  ar: السيد رزق الطويل
  en: al-Sayyid Rizq al-Tawil
died: 1419
prominence: 1
regions:
  - egypt
ids:
  shamela: 1493
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
