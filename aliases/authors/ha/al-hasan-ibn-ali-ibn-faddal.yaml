id: al-hasan-ibn-ali-ibn-faddal
name:
  ar: الحسن بن علي بن فضال
  en: al-Hasan ibn Ali ibn Faddal
  translit: al-Ḥasan ibn ʻAlī ibn Faḍḍāl
died: 224
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن فضال
  full:
    - الحسن بن علي بن فضال
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 3/257
    for:
      - name
      - died
  - work: hadiyya
    at: 1/267
    for:
      - name
      - died
review:
  status: model-labelled
