- id: tanqih-al-maqasid-al-usuliyya
  name:
    ar: تنقيح المقاصد الأصولية في شرح ملخص الفوائد الحائرية
    en: Tanqih al-Maqasid al-Usuliyya fi Sharh Mulakhkhas al-Fawa'id al-Ha'iriyya
    translit: Tanqīḥ al-maqāṣid al-uṣūlīyah fī sharḥ Mulakhkhaṣ al-Fawāʼid al-Ḥāʼirīyah
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/357
      for:
        - name
        - author
    - work: idah
      at: 1/331
      for:
        - name
        - author
    - work: kahhala
      at: 3/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-shahada
  name:
    ar: رياض الشهادة في ذكر مصائب السادة
    en: Riyad al-Shahada fi Dhikr Masa'ib al-Sada
    translit: Riyāḍ al-shahādah fī dhikr maṣāʼib al-sādah
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/357
      for:
        - name
        - author
    - work: idah
      at: 1/601
      for:
        - name
        - author
    - work: kahhala
      at: 3/290
      for:
        - name
        - author
  review:
    status: model-labelled
