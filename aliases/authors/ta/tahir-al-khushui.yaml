id: tahir-al-khushui
name:
  ar: طاهر الخشوعي
  en: Tahir al-Khushu'i
died: 482
prominence: 1
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - طاهر بن بركات بن إبراهيم
  kunya:
    - أبو الفضل
  nisba:
    - القرشي
sources:
  - work: kahhala
    at: 5/33
    for:
      - name
      - died
review:
  status: model-labelled
