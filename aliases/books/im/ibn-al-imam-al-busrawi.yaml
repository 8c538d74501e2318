- id: tuhfat-al-anam-fi-fadail-al-sham
  name:
    ar: تحفة الأنام في فضائل الشام
    en: Tuhfat al-Anam fi Fada'il al-Sham
    translit: Tuḥfat al-anām fī faḍāʼil al-Shām
  genres:
    - history
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/153
      for:
        - author
    - work: kahhala
      at: 2/85
      for:
        - name
        - author
  review:
    status: model-labelled
