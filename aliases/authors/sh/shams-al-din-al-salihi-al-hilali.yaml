id: shams-al-din-al-salihi-al-hilali
name:
  ar: شمس الدين الصالحي الهلالي
  en: Shams al-Din al-Salihi al-Hilali
  translit: Shams al-Dīn al-Ṣāliḥī al-Hilālī
born: 956
died: 1012
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن نجم الدين بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 10/89
    for:
      - name
      - died
  - work: kahhala
    at: 12/74
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/265
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_9727325
    for:
      - name
review:
  status: model-labelled
