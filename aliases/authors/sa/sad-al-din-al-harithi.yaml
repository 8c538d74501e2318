id: sad-al-din-al-harithi
name:
  ar: سعد الدين الحارثي
  en: Sa'd al-Din al-Harithi
  translit: Saʻd al-Dīn al-Ḥārithī
born: 652
died: 711
prominence: 2
school: hanbali
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  full:
    - مسعود بن أحمد بن مسعود
  kunya:
    - أبو محمد
ids:
  tdv: harisi-mesud-b-ahmed
sources:
  - work: kahhala
    at: 12/225
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/429
    for:
      - name
      - died
    says:
      born: 625
  - work: tdv
    at: harisi-mesud-b-ahmed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
