id: yusuf-al-kirmasti
name:
  ar: يوسف الكرماستي
  en: Yusuf al-Kirmasti
  translit: Yūsuf al-Kirmāstī
died: 906 or 900
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - يوسف بن حسين
  nisba:
    - الرومي
ids:
  tdv: kirmasti
sources:
  - work: kahhala
    at: 13/294
    for:
      - name
    says:
      died: 906
  - work: hadiyya
    at: 2/563
    for:
      - name
    says:
      died: 906
  - work: tdv
    at: kirmasti
    for:
      - name
    says:
      died: 900
review:
  status: model-labelled
