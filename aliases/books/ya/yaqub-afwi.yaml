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

- id: khulasat-al-bayan-fi-madhhab-al-numan
  name:
    ar: خلاصة البيان في مذهب النعمان
    en: Khulasat al-Bayan fi Madhhab al-Nu'man
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/252
      for:
        - name
        - author
    - work: hadiyya
      at: 2/547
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

- id: al-wasila-al-uzma-ila-hadrat-al-nabi-al-mujtaba
  name:
    ar: الوسيلة العظمى إلى حضرة النبي المجتبى
    en: al-Wasila al-Uzma ila Hadrat al-Nabi al-Mujtaba
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/547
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
