id: muhammad-aslam-al-ansari
name:
  ar: محمد أسلم الأنصاري
  en: Muhammad Aslam al-Ansari
  translit: Muḥammad Aslam al-Anṣārī
died: after 1184
prominence: 1
fields:
  - historian
regions:
  - south-asia
aliases:
  full:
    - محمد أسلم بن محمد حفيظ
  nisba:
    - القادري
sources:
  - work: fihrist
    at: person_f2152
    for:
      - name
review:
  status: model-labelled
