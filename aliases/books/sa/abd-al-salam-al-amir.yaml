- id: fath-al-salam-sharh-umdat-al-ahkam
  name:
    ar: فتح السلام شرح عمدة الأحكام من فتح الباري
    en: Fath al-Salam Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17369
      editor: أبو محمد عبد السلام بن محمد العامر
  relations:
    commentary-on:
      - umdat-al-ahkam
    selection-from:
      - fath-al-bari
  review:
    status: model-labelled
