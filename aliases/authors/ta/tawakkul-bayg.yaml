id: tawakkul-bayg
name:
  ar: توكل بيگ
  en: Tawakkul Bayg
  translit: Tawakkul Bayg
died: 11th century
prominence: 1
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_259824168
    for:
      - name
review:
  status: model-labelled
