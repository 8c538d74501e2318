id: muhammad-jad-al-mawla-al-hajiri
name:
  ar: محمد جاد المولى الحاجري
  en: Muhammad Jad al-Mawla al-Hajiri
  translit: Muḥammad Jād al-Mawlá al-Ḥājirī
died: 1229
prominence: 1
school: shafii
fields:
  - preacher
regions:
  - egypt
aliases:
  full:
    - محمد بن معدان
sources:
  - work: kahhala
    at: 12/40
    for:
      - name
      - died
  - work: hadiyya
    at: 2/357
    for:
      - name
      - died
review:
  status: model-labelled
