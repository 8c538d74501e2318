id: qutb-al-din-al-khaydari
name:
  ar: قطب الدين الخيضري
  en: Qutb al-Din al-Khaydari
  translit: Quṭb al-Dīn al-Khayḍarī
born: 821
died: 894
prominence: 2
school: shafii
fields:
  - traditionist
  - historian
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن عبد الله
  kunya:
    - أبو الخير
  nisba:
    - الدمشقي
ids:
  openiti: 0894IbnMuhammadDimashqiHaydari
  tdv: ibnul-haydiri
sources:
  - work: kahhala
    at: 11/237
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/215
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0894IbnMuhammadDimashqiHaydari
    for:
      - name
      - died
  - work: tdv
    at: ibnul-haydiri
    for:
      - name
      - died
  - work: fihrist
    at: person_261989714
    for:
      - name
review:
  status: model-labelled
