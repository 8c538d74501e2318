id: harun-ibn-ali-al-munajjim
name:
  ar: هارون بن علي المنجم
  en: Harun ibn Ali al-Munajjim
  translit: Hārūn ibn ʻAlī al-Munajjim
died: 288
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - هارون بن علي بن يحيى
  kunya:
    - أبو عبد الله
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 13/129
    for:
      - name
      - died
  - work: hadiyya
    at: 2/503
    for:
      - name
      - died
review:
  status: model-labelled
