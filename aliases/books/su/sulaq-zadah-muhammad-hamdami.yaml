- id: tarikh-li-sulaq-zadah-muhammad-hamdami
  name:
    ar: تاريخ لصولاق زاده محمد همدمي
    en: Tarikh li-Sulaq Zadah Muhammad Hamdami
    translit: Tārīkh li-Ṣūlāq Zādah Muḥammad Hamdamī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: solakzade-mehmed-hemdemi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fihrist-i-shahan
  name:
    ar: فهرست شاهان
    en: Fihrist-i Shahan
    translit: Fihrist-i shāhān
  language: ota
  genres:
    - history
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: solakzade-mehmed-hemdemi
      for:
        - name
        - author
  review:
    status: model-labelled
