id: hisham-ibn-ammar
name:
  ar: هشام بن عمار
  en: Hisham ibn Ammar
  translit: Hishām ibn ʻAmmār
born: 153
died: 245
prominence: 3
fields:
  - traditionist
  - reciter
regions:
  - syria
aliases:
  full:
    - هشام بن عمار بن نصير بن ميسرة بن أبان
  kunya:
    - أبو الوليد
  nisba:
    - السلمي
    - الدمشقي
ids:
  shamela: 384
  openiti: 0246HishamSulami
  tdv: hisam-b-ammar
note: One of the two canonical transmitters of the Qur'an reading of Ibn Amir.
sources:
  - work: kahhala
    at: 13/149
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "7303"
    for:
      - name
      - died
  - work: tdv
    at: hisam-b-ammar
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
