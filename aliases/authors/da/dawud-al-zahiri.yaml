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
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
