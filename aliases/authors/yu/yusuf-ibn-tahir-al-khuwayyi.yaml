id: yusuf-ibn-tahir-al-khuwayyi
name:
  ar: يوسف بن طاهر الخويي
  en: Yusuf ibn Tahir al-Khuwayyi
  translit: Yūsuf ibn Ṭāhir al-Khuwayyī
died: about 549
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - يوسف بن طاهر بن يوسف
  kunya:
    - أبو يعقوب
sources:
  - work: kahhala
    at: 13/306
    for:
      - name
    says:
      died: alive in 532
  - work: hadiyya
    at: 2/552
    for:
      - name
    says:
      died: 549
review:
  status: model-labelled
