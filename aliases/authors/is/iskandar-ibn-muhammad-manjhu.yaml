id: iskandar-ibn-muhammad-manjhu
name:
  ar: إسكندر بن محمد منجهو
  en: Iskandar ibn Muhammad Manjhu
  translit: Iskandar ibn Muḥammad Manjhū
died: 11th century
prominence: 2
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_12192778
    for:
      - name
review:
  status: model-labelled
