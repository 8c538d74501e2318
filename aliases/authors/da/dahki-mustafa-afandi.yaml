id: dahki-mustafa-afandi
name:
  ar: ضحكي مصطفى أفندي
  en: Dahki Mustafa Afandi
  translit: Ḍaḥkī Muṣṭafá Afandī
born: 1011
died: 1090
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن ميرزا بن محمد
  nisba:
    - السيروزي
  regional:
    - Dahkî Mustafa Efendi
ids:
  tdv: dahki-mustafa-efendi
sources:
  - work: kahhala
    at: 12/288
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/441
    for:
      - name
      - born
      - died
  - work: tdv
    at: dahki-mustafa-efendi
    for:
      - name
      - died
review:
  status: model-labelled
