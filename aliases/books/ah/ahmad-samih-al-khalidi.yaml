- id: ahl-al-ilm-bayna-misr-wa-filastin
  name:
    ar: أهل العلم بين مصر وفلسطين
    en: Ahl al-Ilm bayna Misr wa-Filastin
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1370AhmadSamihKhalidi.AhlCilm
  sources:
    - work: openiti
      at: 1370AhmadSamihKhalidi.AhlCilm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rijal-al-hukm-wa-l-idara-fi-filastin
  name:
    ar: رجال الحكم والإدارة في فلسطين
    en: Rijal al-Hukm wa-l-Idara fi Filastin
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1370AhmadSamihKhalidi.RijalHukmWaIdaraFiFilastin
  sources:
    - work: openiti
      at: 1370AhmadSamihKhalidi.RijalHukmWaIdaraFiFilastin
      for:
        - name
        - author
  review:
    status: model-labelled
