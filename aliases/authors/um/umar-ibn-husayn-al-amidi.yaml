id: umar-ibn-husayn-al-amidi
name:
  ar: عمر بن حسين الآمدي
  en: Umar ibn Husayn al-Amidi
  translit: ʻUmar ibn Ḥusayn al-Āmidī
died: 1200
prominence: 1
aliases:
  full:
    - عمر بن حسين
sources:
  - work: kahhala
    at: 7/282
    for:
      - name
      - died
  - work: hadiyya
    at: 1/800
    for:
      - name
      - died
review:
  status: model-labelled
