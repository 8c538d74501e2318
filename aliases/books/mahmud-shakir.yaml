- id: abatil-wa-asmar
  name:
    ar: أباطيل وأسمار
    en: Abatil wa Asmar
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
