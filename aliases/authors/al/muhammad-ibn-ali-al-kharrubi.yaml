id: muhammad-ibn-ali-al-kharrubi
name:
  ar: محمد بن علي الخروبي
  en: Muhammad ibn Ali al-Kharrubi
  translit: Muḥammad ibn ʻAlī al-Kharrūbī
died: 963
prominence: 2
school: maliki
fields:
  - sufi
regions:
  - maghrib
aliases:
  full:
    - محمد بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - الطرابلسي
    - الجزائري
ids:
  tdv: harrubi
sources:
  - work: kahhala
    at: 11/6
    for:
      - name
      - died
  - work: hadiyya
    at: 2/245
    for:
      - name
      - died
  - work: tdv
    at: harrubi
    for:
      - name
    says:
      died: 964
review:
  status: model-labelled
