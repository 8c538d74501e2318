id: muhammad-ibn-yusuf-al-zarandi
name:
  ar: محمد بن يوسف الزرندي
  en: Muhammad ibn Yusuf al-Zarandi
  translit: Muḥammad ibn Yūsuf al-Zarandī
died: 747 or 750
prominence: 2
school: hanafi
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - محمد بن يوسف بن الحسن
  nisba:
    - المدني
ids:
  openiti: 0750IbnYusufZarandi
sources:
  - work: kahhala
    at: 12/124
    for:
      - name
    says:
      died: 747
  - work: hadiyya
    at: 2/157
    for:
      - name
    says:
      died: 750
  - work: openiti
    at: 0750IbnYusufZarandi
    for:
      - name
    says:
      died: 750
review:
  status: model-labelled
