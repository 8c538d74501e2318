id: ikhtiyar-al-din-al-husayni
name:
  ar: اختيار الدين الحسيني
  en: Ikhtiyar al-Din al-Husayni
  translit: Ikhtiyār al-Dīn al-Ḥusaynī
died: 928
prominence: 1
fields:
  - litterateur
regions:
  - khurasan
aliases:
  full:
    - الحسين بن غياث الدين
  nisba:
    - التربتي
    - الهروي
sources:
  - work: kahhala
    at: 2/215
    for:
      - name
      - died
  - work: kahhala
    at: 4/40
    for:
      - name
      - died
  - work: hadiyya
    at: 1/317
    for:
      - name
      - died
  - work: fihrist
    at: person_61408164
    for:
      - name
review:
  status: model-labelled
