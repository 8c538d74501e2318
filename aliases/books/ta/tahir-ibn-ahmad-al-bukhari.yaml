- id: khizanat-al-waqiat
  name:
    ar: خزانة الواقعات
    en: Khizanat al-Waqi'at
    translit: Khizānat al-wāqiʻāt
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/703
      for:
        - name
        - author
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: kahhala
      at: 5/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-fatawa
  name:
    ar: خلاصة الفتاوى
    en: Khulasat al-Fatawa
    translit: Khulāṣat al-fatāwá
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kashf
      at: 1/718
      for:
        - name
        - author
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: kahhala
      at: 5/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nisab-al-faqih
  name:
    ar: نصاب الفقيه
    en: Nisab al-Faqih
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/430
      for:
        - name
        - author
    - work: kashf
      at: 2/1954
      for:
        - name
        - author
  review:
    status: model-labelled
