- id: minhaj-al-fatawa
  name:
    ar: منهاج الفتاوى
    en: Minhaj al-Fatawa
    translit: Minhāj al-fatāwá
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 1
  sources:
    - work: kashf
      at: 2/1877
      for:
        - name
        - author
    - work: hadiyya
      at: 1/784
      for:
        - name
        - author
  review:
    status: model-labelled
