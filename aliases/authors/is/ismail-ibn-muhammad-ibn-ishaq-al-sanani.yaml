id: ismail-ibn-muhammad-ibn-ishaq-al-sanani
name:
  ar: إسماعيل بن محمد بن إسحاق الصنعاني
  en: Isma'il ibn Muhammad ibn Ishaq al-San'ani
born: 1110
died: 1164
prominence: 1
tradition: zaydi
fields:
  - poet
  - legal-theorist
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن محمد بن إسحاق بن أحمد بن الحسن
  nisba:
    - اليماني
    - الصنعاني
sources:
  - work: kahhala
    at: 2/288
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/221
    for:
      - name
      - born
      - died
review:
  status: model-labelled
