id: abu-ghanim-al-khurasani
name:
  ar: أبو غانم الخراساني
  en: Abu Ghanim al-Khurasani
died: about 200
prominence: 2
school: ibadi
aliases:
  full:
    - بشر بن غانم
  kunya:
    - أبو غانم
  nisba:
    - الخراساني
    - الإباضي
ids:
  tdv: ebu-ganim
sources:
  - work: tdv
    at: ebu-ganim
    for:
      - name
review:
  status: model-labelled
