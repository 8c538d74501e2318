- id: natijat-al-fikriyya
  name:
    ar: نتيجة الفكرية في تدبير ولادة البكرية
    en: Natijat al-Fikriyya fi Tadbir Wiladat al-Bikriyya
    translit: Natījat al-fikrīyah fī tadbīr wilādat al-bikrīyah
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: hasan-efendi-gevrekzade
      for:
        - name
        - author
  review:
    status: model-labelled
