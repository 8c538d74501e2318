id: ahmad-ibn-ali-al-abbar
name:
  ar: أحمد بن علي الأبار
  en: Ahmad ibn Ali al-Abbar
  translit: Aḥmad ibn ʻAlī al-Abbār
died: 290
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي بن مسلم
  kunya:
    - أبو العباس
  nisba:
    - البغدادي
ids:
  openiti: 0290IbnCaliKhuyutiAbbar
sources:
  - work: kahhala
    at: 2/23
    for:
      - name
      - died
  - work: hadiyya
    at: 1/53
    for:
      - name
      - died
  - work: openiti
    at: 0290IbnCaliKhuyutiAbbar
    for:
      - name
      - died
review:
  status: model-labelled
