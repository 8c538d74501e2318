id: al-hasan-ibn-ishaq-al-sanani
name:
  ar: الحسن بن إسحاق الصنعاني
  en: al-Hasan ibn Ishaq al-San'ani
  translit: al-Ḥasan ibn Isḥāq al-Ṣanʻānī
born: 1093
died: 1160
prominence: 1
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - الحسن بن إسحاق بن أحمد
sources:
  - work: kahhala
    at: 3/205
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/297
    for:
      - name
      - born
      - died
review:
  status: model-labelled
