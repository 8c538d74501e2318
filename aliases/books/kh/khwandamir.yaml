- id: habib-al-siyar
  name:
    ar: حبيب السير
    en: Habib al-Siyar
    translit: Ḥabīb al-siyar
  language: fa
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Beloved of Biographies
      - The Friend of Biographies
  sources:
    - work: hadiyya
      at: 2/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-akhbar
  name:
    ar: خلاصة الأخبار
    en: Khulasat al-Akhbar
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/235
      for:
        - name
        - author
    - work: fihrist
      at: work_2192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maathir-al-muluk
  name:
    ar: مآثر الملوك
    en: Ma'athir al-Muluk
    translit: Maʼāthir al-mulūk
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: tdv
      at: handmir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: makarim-al-akhlaq-li-khwandamir
  name:
    ar: مكارم الأخلاق لخواندمير
    en: Makarim al-Akhlaq li-Khwandamir
    translit: Makārim al-akhlāq li-Khwāndamīr
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: tdv
      at: handmir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dastur-al-wuzara-khwandamir
  name:
    ar: دستور الوزراء لخواندمير
    en: Dastur al-Wuzara li-Khwandamir
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: fihrist
      at: work_952
      for:
        - name
        - author
        - language
    - work: tdv
      at: handmir
      for:
        - name
        - author
  review:
    status: model-labelled
