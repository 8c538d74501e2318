id: ibrahim-ibn-said-al-jawhari
name:
  ar: إبراهيم بن سعيد الجوهري
  en: Ibrahim ibn Sa'id al-Jawhari
  translit: Ibrāhīm ibn Saʻīd al-Jawharī
died: 247
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن سعيد
  kunya:
    - أبو إسحاق
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 1/34
    for:
      - name
      - died
  - work: hadiyya
    at: 1/3
    for:
      - name
      - died
review:
  status: model-labelled
