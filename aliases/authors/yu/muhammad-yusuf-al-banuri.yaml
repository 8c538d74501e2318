id: muhammad-yusuf-al-banuri
name:
  ar: محمد يوسف البنوري
  en: Muhammad Yusuf al-Banuri
  translit: Muḥammad Yūsuf al-Banūrī
born: 1326
died: 1397
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
regions:
  - south-asia
teachers:
  - anwar-shah-al-kashmiri
  - shabbir-ahmad-al-uthmani
aliases:
  known-as:
    - البنوري
    - يوسف البنوري
  full:
    - محمد يوسف بن محمد زكريا
  nisba:
    - البنوري
    - الحسيني
sources:
  - work: takmila
    at: "568"
    for:
      - name
      - born
      - died
review:
  status: model-labelled
