- id: hadiyyat-al-salikin
  name:
    ar: هدية السالكين
    en: Hadiyyat al-Salikin
    translit: Hadīyat al-sālikīn
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/547
      for:
        - name
        - author
    - work: idah
      at: 2/726
      for:
        - name
        - author
    - work: kahhala
      at: 13/252
      for:
        - name
        - author
    - work: tdv
      at: afvi-yakub
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natijat-al-tafasir
  name:
    ar: نتيجة التفاسير
    en: Natijat al-Tafasir
    translit: Natījat al-tafāsīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/547
      for:
        - name
        - author
    - work: kahhala
      at: 13/252
      for:
        - name
        - author
    - work: tdv
      at: afvi-yakub
      for:
        - name
        - author
  review:
    status: model-labelled
