- id: al-burda-sharhan-wa-iraban-wa-balaghatan
  name:
    ar: البردة شرحا وإعرابا وبلاغة لطلاب المعاهد والجامعات
    en: al-Burda Sharhan wa-I'raban wa-Balaghatan
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9779
      editor: محمد علي حميد الله
      publisher: دار البيروتي
      place: دمشق
      year: 1426
  relations:
    commentary-on:
      - qasidat-al-burda
  review:
    status: model-labelled
