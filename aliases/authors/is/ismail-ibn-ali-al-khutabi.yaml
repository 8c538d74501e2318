id: ismail-ibn-ali-al-khutabi
name:
  ar: إسماعيل بن علي الخطبي
  en: Isma'il ibn Ali al-Khutabi
  translit: Ismāʻīl ibn ʻAlī al-Khuṭabī
died: 350
prominence: 1
fields:
  - historian
  - traditionist
regions:
  - iraq
aliases:
  full:
    - إسماعيل بن علي بن إسماعيل
  kunya:
    - أبو محمد
  nisba:
    - البغدادي
ids:
  openiti: 0350IsmacilKhutabi
sources:
  - work: kahhala
    at: 2/280
    for:
      - name
      - died
  - work: hadiyya
    at: 1/207
    for:
      - name
      - died
  - work: openiti
    at: 0350IsmacilKhutabi
    for:
      - name
      - died
review:
  status: model-labelled
