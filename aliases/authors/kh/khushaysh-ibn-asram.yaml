id: khushaysh-ibn-asram
name:
  ar: خشيش بن أصرم
  en: Khushaysh ibn Asram
  translit: Khushaysh ibn Aṣram
died: 253
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - خشيش بن أصرم بن الأسود
  kunya:
    - أبو عاصم
  nisba:
    - النسائي
sources:
  - work: kahhala
    at: 4/99
    for:
      - name
      - died
  - work: hadiyya
    at: 1/345
    for:
      - name
      - died
review:
  status: model-labelled
