- id: haddatha-abu-hurayra-qal
  name:
    ar: حدث أبو هريرة قال
    en: Haddatha Abu Hurayra Qal
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
