id: dawud-al-zahiri
name:
  ar: داود الظاهري
  en: Dawud al-Zahiri
  translit: Dāwūd al-Ẓāhirī
born: about 200
died: 270
prominence: 3
school: zahiri
tradition: sunni
fields:
  - jurist
regions:
  - iraq
teachers:
  - ishaq-ibn-rahawayh
aliases:
  full:
    - داود بن علي بن خلف
  kunya:
    - أبو سليمان
  nisba:
    - الظاهري
    - الأصبهاني
    - الأصفهاني
ids:
  tdv: davud-ez-zahiri
sources:
  - work: kahhala
    at: 4/139
    for:
      - name
      - died
      - school
    says:
      born: 202
  - work: hadiyya
    at: 1/359
    for:
      - name
      - died
      - school
    says:
      born: 202
  - work: tdv
    at: davud-ez-zahiri
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
