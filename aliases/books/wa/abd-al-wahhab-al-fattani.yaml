- id: tashrif-al-anwar
  name:
    ar: تشريف الأنوار لهداية المريدين والفضلاء والأخيار
    en: Tashrif al-Anwar li-Hidayat al-Muridin wa-l-Fudala wa-l-Akhyar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/223
      for:
        - name
        - author
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 1/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futuh-al-asrar-fi-fadail-al-tahlil-wa-l-adhkar
  name:
    ar: فتوح الأسرار في فضائل التهليل والأذكار
    en: Futuh al-Asrar fi Fada'il al-Tahlil wa-l-Adhkar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/223
      for:
        - author
      says:
        name: فتوحات الاسرار في فضائل التهليل والاذكار نزهة التوحيد
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-khayrat
  name:
    ar: مفتاح الخيرات في حقيقة الفقر والفقراء والسادات
    en: Miftah al-Khayrat fi Haqiqat al-Faqr wa-l-Fuqara wa-l-Sadat
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/223
      for:
        - name
        - author
    - work: hadiyya
      at: 1/642
      for:
        - name
        - author
    - work: idah
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled
