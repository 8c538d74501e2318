id: ali-ibn-al-hasan-ibn-faddal
name:
  ar: علي بن الحسن بن فضال
  en: Ali ibn al-Hasan ibn Faddal
  translit: ʻAlī ibn al-Ḥasan ibn Faḍḍāl
died: 3rd century
prominence: 1
fields:
  - jurist
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن فضال
  full:
    - علي بن الحسن بن علي بن فضال
  kunya:
    - أبو الحسن
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 7/66
    for:
      - name
  - work: hadiyya
    at: 1/675
    for:
      - name
review:
  status: model-labelled
