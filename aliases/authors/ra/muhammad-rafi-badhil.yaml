id: muhammad-rafi-badhil
name:
  ar: محمد رفيع باذل
  en: Muhammad Rafi Badhil
  translit: Muḥammad Rafīʻ Bādhil
died: about 1124
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  nisba:
    - المشهدي
sources:
  - work: fihrist
    at: person_65919982
    for:
      - name
review:
  status: model-labelled
