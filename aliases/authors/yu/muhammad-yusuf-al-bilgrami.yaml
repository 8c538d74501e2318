id: muhammad-yusuf-al-bilgrami
name:
  ar: محمد يوسف البلكرامي
  en: Muhammad Yusuf al-Bilgrami
  translit: Muḥammad Yūsuf al-Bilgrāmī
died: 1172
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - محمد يوسف بن محمد أشرف
  nisba:
    - الحسيني
    - الواسطي
sources:
  - work: kahhala
    at: 12/135
    for:
      - name
      - died
  - work: hadiyya
    at: 2/331
    for:
      - name
      - died
review:
  status: model-labelled
