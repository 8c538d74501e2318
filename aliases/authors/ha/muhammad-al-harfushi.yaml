id: muhammad-al-harfushi
name:
  ar: محمد الحرفوشي
  en: Muhammad al-Harfushi
  translit: Muḥammad al-Ḥarfūshī
died: 1059
prominence: 1
tradition: twelver
fields:
  - grammarian
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن أحمد
  nisba:
    - العاملي
    - الحريري
sources:
  - work: kahhala
    at: 10/304
    for:
      - name
      - died
  - work: hadiyya
    at: 2/284
    for:
      - name
      - died
review:
  status: model-labelled
